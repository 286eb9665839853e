#include <iostream>
#include <cstring>
#include <cmath>
#include <algorithm>
using namespace std;
long long a1,a2,a3,b1,b2,b3,len1,len2;
long long t1,t2,t3;
void px(long long &a,long long &b,long long &c)
{
	long long w[4]={0,a,b,c};
	for (int i=1;i<=2;i++)
		for (int j=1;j<=3-i;j++)
			if (w[j]>w[j+1]) swap(w[j],w[j+1]);
	a=w[1];b=w[2];c=w[3];
}
long long zhaogen(long long a,long long b,long long c)
{
	long long bu=0;
	while (b-a != c-b)
	{
		long long zuo=b-a,you=c-b;
		if (zuo<you)
		{
			long long s=you/zuo,yu=you%zuo;
			if (yu==0) {s--;yu=zuo;}//不能重合 
			bu+=s;
			b=c-yu;a=b-zuo;
		}
		else
		{
			long long s=zuo/you,yu=zuo%you;
			if (yu==0) {s--;yu=you;}
			bu+=s;
			b=a+yu;c=b+you;
		}
	}
	t1=a;t2=b;t3=c;
	return bu;
}
void tiao(long long a,long long b,long long c,long long n)
{
	while (n>0)
	{
		long long zuo=b-a,you=c-b,s;
		if (zuo<you)
		{
			s=(you-1)/zuo;
			if (s>n) s=n;
			a=a+s*zuo;b=b+s*zuo;
		}
		else
		{
			s=(zuo-1)/you;
			if (s>n) s=n;
			c=c-s*you;b=b-s*you;
		}
		n-=s;
	}
	t1=a;t2=b;t3=c;
}
bool check(long long h)//深度为h的祖先是否相同 
{
	tiao(a1,a2,a3,len1-h);
	long long p=t1,q=t2,r=t3;
	tiao(b1,b2,b3,len2-h);
	return p==t1 && q==t2 && r==t3;
}
int main()
{
	cin>>a1>>a2>>a3>>b1>>b2>>b3;
	px(a1,a2,a3);
	px(b1,b2,b3);
	len1=zhaogen(a1,a2,a3);
	long long g1=t1,g2=t2,g3=t3;
	len2=zhaogen(b1,b2,b3);
	if (g1!=t1 || g2!=t2 || g3!=t3)
	{
		cout<<"NO"<<endl;
		return 0;
	}
	long long l=0,r=min(len1,len2),best=0;
	while (l<=r)
	{
		long long mid=(l+r)/2;
		if (check(mid)) {best=mid;l=mid+1;}
		else r=mid-1;
	}
	cout<<"YES"<<endl;
	cout<<len1+len2-2*best<<endl;
	return 0;
}
