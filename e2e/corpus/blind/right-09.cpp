//P1852 跳跳棋
#include<bits/stdc++.h>
#define LL long long
#define F(i,a,b) for(int i=(a);i<=(b);++i)
using namespace std;
const int N=105;
LL X[2][N],Y[2][N],Z[2][N],D[2][N];//每个拐点 以及走到它的步数
int n[2];
void init(int k)
{
	LL a,b,c;
	scanf("%lld%lld%lld",&a,&b,&c);
	if(a>b) swap(a,b);
	if(b>c) swap(b,c);
	if(a>b) swap(a,b);
	LL s=0;
	while(1)
	{
		int i=++n[k];
		X[k][i]=a,Y[k][i]=b,Z[k][i]=c,D[k][i]=s;
		if(a+c==2*b) break;
		LL u=b-a,v=c-b;
		if(u<v) s+=(v-1)/u,v=(v-1)%u+1,b=c-v,a=b-u;
		else s+=(u-1)/v,u=(u-1)%v+1,b=a+u,c=b+v;
	}
}
LL ask(int k,LL a,LL b,LL c)//(a,b,c)在不在k的链上
{
	F(i,1,n[k])
	{
		LL x=X[k][i],y=Y[k][i],z=Z[k][i],u=y-x,v=z-y;
		if(x==a&&y==b&&z==c) return D[k][i];
		if(u<v&&z==c&&b-a==u&&a>x&&(a-x)%u==0) return D[k][i]+(a-x)/u;
		if(u>v&&x==a&&c-b==v&&c<z&&(z-c)%v==0) return D[k][i]+(z-c)/v;
	}
	return -1;
}
int main()
{
	init(0);init(1);
	LL ans=1e18;
	F(k,0,1) F(i,1,n[k])
	{
		LL t=ask(k^1,X[k][i],Y[k][i],Z[k][i]);
		if(t!=-1) ans=min(ans,t+D[k][i]);
	}
	if(ans==1e18) puts("NO");
	else printf("YES\n%lld\n",ans);
	return 0;
}
