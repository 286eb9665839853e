#include<iostream>
#include<algorithm>
#include<cstdlib>
#define ll long long
using namespace std;
ll qi[5],zhong[5],g1[5],g2[5],sd1,sd2;
ll zhaogen(ll *p,ll *g)
{
	ll x=p[1],y=p[2],z=p[3],sum=0;
	while(y-x!=z-y)
	{
		ll d1=y-x,d2=z-y;
		if(d1>d2)
		{
			ll n=d1/d2;
			if(d1%d2==0) n--;
			y-=n*d2;z-=n*d2;sum+=n;
		}
		else
		{
			ll n=d2/d1;
			if(d2%d1==0) n--;
			x+=n*d1;y+=n*d1;sum+=n;
		}
	}
	g[1]=x;g[2]=y;g[3]=z;
	return sum;
}
void tiao(ll *p,ll bu,ll *g)
{
	ll x=p[1],y=p[2],z=p[3];
	while(bu&&y-x!=z-y)
	{
		ll d1=y-x,d2=z-y,n;
		if(d1>d2) {n=min(bu,(d1-1)/d2);y-=n*d2;z-=n*d2;}
		else {n=min(bu,(d2-1)/d1);x+=n*d1;y+=n*d1;}
		bu-=n;
	}
	g[1]=x;g[2]=y;g[3]=z;
}
bool same(){return g1[1]==g2[1]&&g1[2]==g2[2]&&g1[3]==g2[3];}
int main()
{
	cin>>qi[1]>>qi[2]>>qi[3]>>zhong[1]>>zhong[2]>>zhong[3];
	sort(qi+1,qi+4);sort(zhong+1,zhong+4);
	sd1=zhaogen(qi,g1);
	sd2=zhaogen(zhong,g2);
	if(!same())
	{
		cout<<"NO";
		return 0;
	}
	ll l=0,r=min(sd1,sd2);//二分lca的深度
	while(l<r)
	{
		ll mid=(l+r+1)/2;
		tiao(qi,sd1-mid,g1);
		tiao(zhong,sd1-mid,g2);
		if(same()) l=mid;
		else r=mid-1;
	}
	cout<<"YES"<<endl<<sd1+sd2-2*l;
	return 0;
}
