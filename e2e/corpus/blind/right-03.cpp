#include<cstdio>
#include<iostream>
#include<algorithm>
using namespace std;
typedef long long LL;
struct data1{LL a[3];};
LL tmp,d1,d2;
data1 A,B;
data1 cal(data1 s,LL k)
{
	LL t1=s.a[1]-s.a[0],t2=s.a[2]-s.a[1];
	if(t1==t2||k==0)return s;
	if(t1<t2)
	{
		LL t=min(k,(t2-1)/t1);
		k-=t;tmp+=t;
		s.a[0]+=t*t1;s.a[1]+=t*t1;
	}
	else
	{
		LL t=min(k,(t1-1)/t2);
		k-=t;tmp+=t;
		s.a[1]-=t*t2;s.a[2]-=t*t2;
	}
	return cal(s,k);
}
bool operator!=(data1 x,data1 y)
{
	for(int i=0;i<3;i++)if(x.a[i]!=y.a[i])return true;
	return false;
}
int main()
{
	//freopen("hop.in","r",stdin);
	for(int i=0;i<3;i++)scanf("%lld",&A.a[i]);
	for(int i=0;i<3;i++)scanf("%lld",&B.a[i]);
	sort(A.a,A.a+3);
	sort(B.a,B.a+3);
	data1 p=cal(A,1e10);d1=tmp;tmp=0;
	data1 q=cal(B,1e10);d2=tmp;
	if(p!=q){printf("NO\n");return 0;}
	if(d1>d2){swap(d1,d2);swap(A,B);}
	LL ans=d2-d1;
	B=cal(B,ans);
	LL l=0,r=d1;
	while(l<r)
	{
		LL mid=(l+r)/2;
		if(cal(A,mid)!=cal(B,mid))l=mid+1;
		else r=mid;
	}
	printf("YES\n%lld\n",ans+2*l);
	return 0;
}
