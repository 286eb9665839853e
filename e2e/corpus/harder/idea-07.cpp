#include<iostream>
#include<queue>
#include<algorithm>
using namespace std;
const int K=50;
int dis[101][101][101],s[3],t[3];
struct nd{int p[3];};
queue<nd>Q;
int main(){
	cin>>s[0]>>s[1]>>s[2]>>t[0]>>t[1]>>t[2];
	sort(s,s+3);sort(t,t+3);
	for(int i=0;i<3;i++){
		if(abs(s[i])>K||abs(t[i])>K){cout<<"NO";return 0;}//骗分 
		s[i]+=K;t[i]+=K;
	}
	Q.push({{s[0],s[1],s[2]}});dis[s[0]][s[1]][s[2]]=1;
	while(!Q.empty()){
		nd u=Q.front();Q.pop();
		for(int i=0;i<3;i++)for(int j=0;j<3;j++){
			nd v=u;v.p[i]=2*u.p[j]-u.p[i];
			sort(v.p,v.p+3);
			if(v.p[0]<0||v.p[2]>2*K||v.p[0]==v.p[1]||v.p[1]==v.p[2])continue;
			int &d=dis[v.p[0]][v.p[1]][v.p[2]];
			if(!d)d=dis[u.p[0]][u.p[1]][u.p[2]]+1,Q.push(v);
		}
	}
	if(dis[t[0]][t[1]][t[2]])cout<<"YES\n"<<dis[t[0]][t[1]][t[2]]-1;
	else cout<<"NO";
}
