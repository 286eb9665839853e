#include<cstdio>
#include<cstring>
#include<algorithm>
#define int long long
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define per(i,a,b) for(int i=(a);i>=(b);i--)
using namespace std;
inline int read()
{
	int x=0,f=1;char ch=getchar();
	while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
	while(ch>='0'&&ch<='9'){x=x*10+ch-'0';ch=getchar();}
	return x*f;
}
int a[4],b[4],c[4],d[4],ans;
int go(int *u,int *v,int k)
{
	rep(i,1,3)v[i]=u[i];
	int res=0;
	while(res<k&&v[2]*2!=v[1]+v[3])
	{
		int p=v[2]-v[1],q=v[3]-v[2];
		int w=min(k-res,(max(p,q)-1)/min(p,q));
		if(p<q)v[1]+=w*p,v[2]+=w*p;
		else v[2]-=w*q,v[3]-=w*q;
		res+=w;
	}
	return res;
}
bool eq(int *u,int *v)
{
	rep(i,1,3)if(u[i]!=v[i])return 0;
	return 1;
}
signed main()
{
	rep(i,1,3)a[i]=read();
	rep(i,1,3)b[i]=read();
	sort(a+1,a+4);
	sort(b+1,b+4);
	int da=go(a,c,1ll<<40),db=go(b,d,1ll<<40);
	if(!eq(c,d))return puts("NO"),0;
	puts("YES");
	if(da>db)ans=go(a,a,da-db);
	else ans=go(b,b,db-da);
	if(eq(a,b))return printf("%lld\n",ans),0;
	per(i,31,0)//倍增
	{
		go(a,c,1ll<<i);go(b,d,1ll<<i);
		if(!eq(c,d))
		{
			memcpy(a,c,sizeof(a));
			memcpy(b,d,sizeof(b));
			ans+=2ll<<i;
		}
	}
	printf("%lld\n",ans+2);
	return 0;
}
