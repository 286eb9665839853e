#include<iostream>
#include<cstdio>
#include<algorithm>
using namespace std;
typedef long long ll;
const ll inf=4000000000LL;
struct node{ll a[4];};
ll a[4],b[4],tmp,ans;
bool operator!=(node p,node q)
{
	for(int i=1;i<=3;i++)if(p.a[i]!=q.a[i])return 1;
	return 0;
}
node cal(ll *a,ll k)//向上跳k步
{
	node res;
	ll t1=a[2]-a[1],t2=a[3]-a[2];
	for(int i=0;i<=3;i++)res.a[i]=a[i];
	if(t1==t2)return res;
	if(t1<t2)
	{
		ll t=min(k,(t2-1)/t1);
		k-=t;tmp+=t;
		res.a[2]+=t*t1;res.a[1]+=t*t1;
	}
	else
	{
		ll t=min(k,(t1-1)/t2);
		k-=t;tmp+=t;
		res.a[2]-=t*t2;res.a[3]-=t*t2;
	}
	if(k)return cal(res.a,k);
	else return res;
}
int main()
{
	for(int i=1;i<=3;i++)cin>>a[i];
	for(int i=1;i<=3;i++)cin>>b[i];
	sort(a+1,a+4);sort(b+1,b+4);
	node r1=cal(a,inf);ll d1=tmp;tmp=0;
	node r2=cal(b,inf);ll d2=tmp;tmp=0;
	if(r1!=r2){puts("NO");return 0;}
	if(d1>d2)
	{
		swap(d1,d2);
		for(int i=1;i<=3;i++)swap(a[i],b[i]);
	}
	ans=d2-d1;
	r1=cal(b,ans);
	for(int i=1;i<=3;i++)b[i]=r1.a[i];
	ll l=0,r=d1;
	while(l<=r)
	{
		ll mid=(l+r)>>1;
		if(cal(a,mid)!=cal(b,mid))l=mid+1;
		else r=mid-1;
	}
	puts("YES");
	cout<<ans+2*l<<endl;
	return 0;
}
