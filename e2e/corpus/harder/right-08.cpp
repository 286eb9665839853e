#include<bits/stdc++.h>
using namespace std;
typedef long long ll;typedef array<ll,3> T;
#define mp make_pair
map<pair<T,int>,pair<ll,ll> > vis;// (链顶,方向) -> (已走步数,到链顶距离)
T s,e;
int dir(T a){ll d=a[0]+a[2]-a[1]*2;return d>0?1:d<0?-1:0;}
ll nxt(T &a){
	int o=dir(a);if(!o)return 0;
	ll sm=min(a[1]-a[0],a[2]-a[1]),bg=a[2]-a[0]-sm,k=(bg-1)/sm;
	a[1]+=o*k*sm,a[1-o]+=o*k*sm;
	return k;
}
int main(){
	for(auto &i:s)scanf("%lld",&i);
	for(auto &i:e)scanf("%lld",&i);
	sort(s.begin(),s.end()),sort(e.begin(),e.end());
	ll now=0;
	while(1){
		int o=dir(s);ll k=nxt(s);
		vis[mp(s,o)]=mp(now,k);
		now+=k;
		if(!o)break;
	}
	now=0;
	while(1){
		int o=dir(e);ll k=nxt(e);
		if(vis.count(mp(e,o))){
			auto it=vis[mp(e,o)];
			printf("YES\n%lld\n",now+it.first+abs(k-it.second));
			return 0;
		}
		if(!o)break;
		now+=k;
	}
	puts("NO");
}
