#include<bits/stdc++.h>
#define re register
#define il inline
#define rep(i,l,r) for(int i=l;i<=r;++i)
#define dbg(x) cerr<<#x<<"="<<x<<endl
using namespace std;
typedef long long i64;
typedef unsigned long long u64;
namespace IO{
	template<class T>il void read(T &x){
		x=0;int f=1;char ch=getchar();
		while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
		while(ch>='0'&&ch<='9')x=x*10+(ch^48),ch=getchar();
		x*=f;
	}
	template<class T,class...U>il void read(T &x,U&...y){read(x);read(y...);}
	il void write(i64 x){if(x>9)write(x/10);putchar(x%10+48);}
}using namespace IO;
template<class T>il void chkmin(T &a,T b){if(b<a)a=b;}
template<class T>il void chkmax(T &a,T b){if(b>a)a=b;}
const i64 inf=0x3f3f3f3f3f3f3f3f;
const int M=105;
i64 qpow(i64 a,i64 b,i64 p){i64 r=1;for(;b;b>>=1,a=a*a%p)if(b&1)r=r*a%p;return r;}
struct Pt{i64 a,b,c,w;}f[M],g[M];
int n,m;
void build(Pt *h,int &top){//只存拐点
	i64 t[3],w=0;read(t[0],t[1],t[2]);
	sort(t,t+3);
	for(;;){
		h[++top]={t[0],t[1],t[2],w};
		i64 x=t[1]-t[0],y=t[2]-t[1];
		if(x==y)return;
		i64 k=x<y?(y-1)/x:(x-1)/y;
		if(x<y)t[0]+=k*x,t[1]+=k*x;
		else t[1]-=k*y,t[2]-=k*y;
		w+=k;
	}
}
i64 dis(Pt p,Pt q){//p沿一个方向跳到q的步数
	i64 x=p.b-p.a,y=p.c-p.b;
	if(p.a==q.a&&p.b==q.b&&p.c==q.c)return 0;
	if(x<y&&p.c==q.c&&q.b-q.a==x&&q.a>p.a&&(q.a-p.a)%x==0)return (q.a-p.a)/x;
	if(x>y&&p.a==q.a&&q.c-q.b==y&&q.c<p.c&&(p.c-q.c)%y==0)return (p.c-q.c)/y;
	return inf;
}
int main(){
	build(f,n);build(g,m);
	i64 ans=inf;
	rep(i,1,n)rep(j,1,m){
		i64 e=min(dis(f[i],g[j]),dis(g[j],f[i]));
		chkmin(ans,f[i].w+g[j].w+e);
	}
	if(ans>=inf)puts("NO");
	else puts("YES"),write(ans),puts("");
	return 0;
}
