#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
using namespace std;
typedef long long ll;
const ll INF=4e18;
struct node{ll a[3];}s,t;
ll len;
bool same(const node &x,const node &y){
	return x.a[0]==y.a[0]&&x.a[1]==y.a[1]&&x.a[2]==y.a[2];
}
node up(node x,ll k){ // 向上跳 k 步
	ll d1=x.a[1]-x.a[0],d2=x.a[2]-x.a[1];
	if(d1==d2||k==0) return x;
	ll c;
	if(d1<d2){
		c=min(k,(d2-1)/d1);
		x.a[0]+=c*d1,x.a[1]+=c*d1;
	}else{
		c=min(k,(d1-1)/d2);
		x.a[1]-=c*d2,x.a[2]-=c*d2;
	}
	len+=c;
	return up(x,k-c);
}
void work(){
	sort(s.a,s.a+3);
	sort(t.a,t.a+3);
	len=0;node r1=up(s,INF);ll l1=len;
	len=0;node r2=up(t,INF);ll l2=len;
	if(!same(r1,r2)){puts("NO");return;}
	if(l1<l2) swap(s,t),swap(l1,l2);
	s=up(s,l1-l2);
	ll l=0,r=l2;
	while(l<r){
		ll mid=(l+r)/2;
		if(same(up(s,mid),up(t,mid))) r=mid;
		else l=mid+1;
	}
	ll ans=l1-l2+2*l;
	printf("YES\n%lld\n",ans);
}
int main(){
	while(cin>>s.a[0]>>s.a[1]>>s.a[2]>>t.a[0]>>t.a[1]>>t.a[2]) work();
	return 0;
}
