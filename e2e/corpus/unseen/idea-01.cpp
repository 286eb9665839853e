#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef array<ll,3> st;
map<st,int> dis[2];
queue<st> q[2];
int main(){
	st s[2];
	for(int o=0;o<2;o++){
		cin>>s[o][0]>>s[o][1]>>s[o][2];
		sort(s[o].begin(),s[o].end());
		dis[o][s[o]]=0;q[o].push(s[o]);
	}
	if(s[0]==s[1]){cout<<"YES\n0";return 0;}
	//双向bfs 搜太多就当无解
	for(int o=0;dis[0].size()+dis[1].size()<30000;o^=1){
		for(int n=q[o].size();n--;){
			st u=q[o].front();q[o].pop();
			ll a=u[0],b=u[1],c=u[2];
			vector<st> nx={st{2*a-b,a,c},st{a,c,2*c-b}};
			if(b-a<c-b)nx.push_back(st{b,2*b-a,c});
			if(b-a>c-b)nx.push_back(st{a,2*b-c,b});
			int d=dis[o][u]+1;
			for(st v:nx){
				if(dis[o].count(v))continue;
				if(dis[o^1].count(v)){cout<<"YES\n"<<d+dis[o^1][v];return 0;}
				dis[o][v]=d;q[o].push(v);
			}
		}
	}
	cout<<"NO";
}
