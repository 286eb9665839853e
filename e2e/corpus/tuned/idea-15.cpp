#include<cstdio>
#include<algorithm>
using namespace std;
struct qi{long long a,b,c;}p,q;
bool operator!=(qi x,qi y){return x.a!=y.a||x.b!=y.b||x.c!=y.c;}
qi get()
{
	long long t[3];
	scanf("%lld %lld %lld",t,t+1,t+2);
	sort(t,t+3);
	return (qi){t[0],t[1],t[2]};
}
bool fa(qi &x)//跳到父亲
{
	if(x.b-x.a==x.c-x.b)return false;
	if(x.b-x.a<x.c-x.b)x=(qi){x.b,2*x.b-x.a,x.c};
	else x=(qi){x.a,2*x.b-x.c,x.b};
	return true;
}
int main()
{
	p=get();q=get();
	qi u=p,v=q;
	long long n=0,m=0,ans=0;
	while(fa(u))n++;
	while(fa(v))m++;
	if(u!=v){puts("NO");return 0;}
	while(n>m)fa(p),n--,ans++;
	while(m>n)fa(q),m--,ans++;
	while(p!=q)fa(p),fa(q),ans+=2;
	printf("YES\n%lld\n",ans);
	return 0;
}
