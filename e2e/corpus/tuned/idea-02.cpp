#include<bits/stdc++.h>
using namespace std;
typedef vector<long long> V;
map<V,int> dis[2];
queue<V> q[2];
int main(){
	for(int o=0;o<2;o++){
		V v(3);
		cin>>v[0]>>v[1]>>v[2];
		sort(v.begin(),v.end());
		dis[o][v]=0;q[o].push(v);
	}
	if(q[0].front()==q[1].front()){cout<<"YES\n0";return 0;}
	for(int d=0;d<26;d++){//双向广搜
		int o=d&1,n=q[o].size();
		while(n--){
			V u=q[o].front();q[o].pop();
			for(int i=0;i<3;i++)for(int j=0;j<3;j++){
				if(i==j)continue;
				V v=u;v[i]=2*u[j]-u[i];
				long long w=u[3-i-j];
				if(w>=min(u[i],v[i])&&w<=max(u[i],v[i]))continue;
				sort(v.begin(),v.end());
				if(dis[o].count(v))continue;
				dis[o][v]=dis[o][u]+1;
				if(dis[o^1].count(v)){
					cout<<"YES\n"<<dis[0][v]+dis[1][v];
					return 0;
				}
				q[o].push(v);
			}
		}
	}
	cout<<"NO";
	return 0;
}
