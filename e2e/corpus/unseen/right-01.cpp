#include<iostream>
#include<cstdio>
#include<cstring>
#include<algorithm>
#define inf 2000000000
#define ll long long
using namespace std;
ll tmp,ans;
ll a[5],b[5];
struct node{ll a[5];};
node cal(ll *a,ll k)//得到a状态向上走k次的状态
{
	node res;
	ll t1=a[2]-a[1],t2=a[3]-a[2];
	for(int i=1;i<=3;i++)res.a[i]=a[i];
	if(t1==t2)return res;
	if(t1<t2)
	{
		ll t=min(k,(t2-1)/t1);
		k-=t;tmp+=t;//顺便记录深度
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
bool operator!=(const node &x,const node &y)
{
	for(int i=1;i<=3;i++)if(x.a[i]!=y.a[i])return 1;
	return 0;
}
int main()
{
	for(int i=1;i<=3;i++)scanf("%lld",&a[i]);
	for(int i=1;i<=3;i++)scanf("%lld",&b[i]);
	sort(a+1,a+4);sort(b+1,b+4);
	node t1=cal(a,inf);ll d1=tmp;tmp=0;
	node t2=cal(b,inf);ll d2=tmp;tmp=0;
	if(t1!=t2){puts("NO");return 0;}
	if(d1>d2)
	{
		swap(d1,d2);
		for(int i=1;i<=3;i++)swap(a[i],b[i]);
	}
	ans=d2-d1;
	t1=cal(b,ans);
	for(int i=1;i<=3;i++)b[i]=t1.a[i];
	ll l=0,r=d1;
	while(l<=r)
	{
		ll mid=(l+r)>>1;
		if(cal(a,mid)!=cal(b,mid))l=mid+1;
		else r=mid-1;
	}
	puts("YES");
	printf("%lld\n",ans+2*l);
	return 0;
}
