#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef vector<ll> V;
map<V,int> d[2];
queue<V> q[2];
int main(){
	for(int o=0;o<2;o++){
		V a(3);cin>>a[0]>>a[1]>>a[2];
		sort(a.begin(),a.end());
		d[o][a]=0;q[o].push(a);
	}
	//双向bfs，搜太多就当无解 
	for(int T=0;T<60000;T++){
		int o=T&1;
		V u=q[o].front();q[o].pop();
		if(d[o^1].count(u)){cout<<"YES\n"<<d[0][u]+d[1][u];return 0;}
		for(int i=0;i<3;i++)for(int j=0;j<3;j++)if(abs(i-j)==1){
			V v=u;v[i]=2*u[j]-u[i];
			ll w=u[3-i-j];
			if(w>=min(u[i],v[i])&&w<=max(u[i],v[i]))continue;
			sort(v.begin(),v.end());
			if(!d[o].count(v))d[o][v]=d[o][u]+1,q[o].push(v);
		}
	}
	cout<<"NO";
}
