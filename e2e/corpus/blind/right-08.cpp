#include<bits/stdc++.h>
using namespace std;
#define int long long
#define all(x) x.begin(),x.end()
typedef array<int,3> A;
A s,t;
pair<A,int> f(A u,int lim=1e15){
	int c=0;
	for(;;){
		auto [x,y,z]=u;
		int mn=min(y-x,z-y),mx=max(y-x,z-y);
		int k=min((mx-1)/mn,lim-c);
		if(!k)break;
		c+=k;
		if(y-x<z-y)u={x+k*mn,y+k*mn,z};
		else u={x,y-k*mn,z-k*mn};
	}
	return {u,c};
}
void solve(){
	for(auto&x:s)cin>>x;
	for(auto&x:t)cin>>x;
	sort(all(s)),sort(all(t));
	auto [r1,d1]=f(s);
	auto [r2,d2]=f(t);
	if(r1!=r2)return cout<<"NO\n",void();
	int d=min(d1,d2);
	s=f(s,d1-d).first,t=f(t,d2-d).first;
	for(int i=30;~i;i--){
		A u=f(s,1LL<<i).first,v=f(t,1LL<<i).first;
		if(u!=v)s=u,t=v;
	}
	if(s!=t)s=f(s,1).first;
	cout<<"YES\n"<<d1+d2-2*f(s).second<<"\n";
}
signed main(){
	cin.tie(0)->sync_with_stdio(0);
	int T=1;
	while(T--)solve();
}
