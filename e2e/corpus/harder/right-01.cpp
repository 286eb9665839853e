#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
const ll INF=1e18;
struct node{
	ll x,y,z;
	void in(){
		scanf("%lld%lld%lld",&x,&y,&z);
		if(x>y)swap(x,y);
		if(x>z)swap(x,z);
		if(y>z)swap(y,z);
	}
}A,B;
ll cnt,da,db,ans;
bool same(node p,node q){return p.x==q.x&&p.y==q.y&&p.z==q.z;}
node up(node p,ll k)//向上跳k步 
{
	cnt=0;
	while(k)
	{
		ll d1=p.y-p.x,d2=p.z-p.y,t;
		if(d1==d2)break;
		if(d1<d2)
		{
			t=min(k,(d2-1)/d1);
			p.x+=t*d1,p.y+=t*d1;
		}
		else{
			t=min(k,(d1-1)/d2);
			p.y-=t*d2,p.z-=t*d2;
		}
		k-=t;cnt+=t;
	}
	return p;
}
int main()
{
//	freopen("hop.in","r",stdin);
	A.in();B.in();
	node ra=up(A,INF);da=cnt;
	node rb=up(B,INF);db=cnt;
	if(!same(ra,rb)){puts("NO");return 0;}
	if(da<db)swap(A,B),swap(da,db);
	ans=da-db;
	A=up(A,ans);
	ll l=0,r=db;
	while(l<r)//二分lca 
	{
		ll mid=(l+r)>>1;
		if(same(up(A,mid),up(B,mid)))r=mid;
		else l=mid+1;
	}
	printf("YES\n%lld\n",ans+2*l);
	return 0;
}
