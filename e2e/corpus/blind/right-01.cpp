#include<bits/stdc++.h>
#define ll long long
using namespace std;
const ll inf=1e18;
struct node{ll x,y,z;}a,b;
ll cnt;
void st(node &p){
	if(p.x>p.y)swap(p.x,p.y);
	if(p.x>p.z)swap(p.x,p.z);
	if(p.y>p.z)swap(p.y,p.z);
}
bool same(node p,node q){return p.x==q.x&&p.y==q.y&&p.z==q.z;}
node up(node p,ll k){//向上跳k步
	cnt=0;
	while(k){
		ll d1=p.y-p.x,d2=p.z-p.y,t;
		if(d1==d2)break;
		if(d1<d2)t=min(k,(d2-1)/d1),p.x+=t*d1,p.y+=t*d1;
		else t=min(k,(d1-1)/d2),p.y-=t*d2,p.z-=t*d2;
		k-=t,cnt+=t;
	}
	return p;
}
int main(){
	cin>>a.x>>a.y>>a.z>>b.x>>b.y>>b.z;
	st(a),st(b);
	node r1=up(a,inf);ll l1=cnt;
	node r2=up(b,inf);ll l2=cnt;
	if(!same(r1,r2)){puts("NO");return 0;}
	if(l1<l2)swap(a,b),swap(l1,l2);
	a=up(a,l1-l2);
	ll l=0,r=l2,ans=0;
	while(l<=r){
		ll mid=(l+r)>>1;
		if(same(up(a,mid),up(b,mid)))ans=mid,r=mid-1;
		else l=mid+1;
	}
	puts("YES");
	cout<<ans*2+l1-l2<<endl;
	return 0;
}
