// Problem: P1852 跳跳棋
// Memory Limit: 512 MB
// Time Limit: 1000 ms
#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef unsigned long long ull;
typedef pair<int,int> pii;
#define mp make_pair
#define eb emplace_back
#define F(i,l,r) for(int i=(l);i<=(r);++i)
#define G(i,r,l) for(int i=(r);i>=(l);--i)
#define mem(a,v) memset(a,v,sizeof(a))
#define lowbit(x) ((x)&-(x))
#define dbg(x) cerr<<#x<<" = "<<(x)<<endl
const int N=1e5+5,mod=998244353;
const double eps=1e-9;
template<class T>inline bool chkmax(T &a,T b){return a<b?a=b,1:0;}
template<class T>inline bool chkmin(T &a,T b){return b<a?a=b,1:0;}
namespace IO{
	template<class T>inline void read(T &x){
		x=0;int f=1,ch=getchar();
		while(ch!=EOF&&!isdigit(ch)){if(ch=='-')f=-1;ch=getchar();}
		while(isdigit(ch))x=x*10+(ch-'0'),ch=getchar();
		x*=f;
	}
	template<class T,class...A>inline void read(T &x,A&...r){read(x);read(r...);}
	template<class T>void write(T x){
		if(x<0)putchar('-'),x=-x;
		if(x>9)write(x/10);
		putchar(x%10+'0');
	}
}
using namespace IO;
namespace Math{
	ll qpow(ll a,ll b){
		ll r=1;
		for(;b;b>>=1,a=a*a%mod)if(b&1)r=r*a%mod;
		return r;
	}
	ll exgcd(ll a,ll b,ll &x,ll &y){
		if(!b){x=1,y=0;return a;}
		ll d=exgcd(b,a%b,y,x);
		y-=a/b*x;
		return d;
	}
	ll fac[N],ifac[N];
	void initC(int n){
		fac[0]=1;
		F(i,1,n)fac[i]=fac[i-1]*i%mod;
		ifac[n]=qpow(fac[n],mod-2);
		G(i,n,1)ifac[i-1]=ifac[i]*i%mod;
	}
	ll C(int n,int m){
		if(m<0||m>n)return 0;
		return fac[n]*ifac[m]%mod*ifac[n-m]%mod;
	}
	int pr[N],pc;bool np[N];
	void sieve(int n){
		F(i,2,n){
			if(!np[i])pr[++pc]=i;
			for(int j=1;j<=pc&&i*pr[j]<=n;++j){
				np[i*pr[j]]=1;
				if(i%pr[j]==0)break;
			}
		}
	}
}
namespace DS{
	struct DSU{
		vector<int> fa,sz;
		void init(int n){
			fa.resize(n+1);sz.assign(n+1,1);
			iota(fa.begin(),fa.end(),0);
		}
		int find(int x){return fa[x]==x?x:fa[x]=find(fa[x]);}
		bool merge(int x,int y){
			x=find(x),y=find(y);
			if(x==y)return 0;
			if(sz[x]<sz[y])swap(x,y);
			fa[y]=x;sz[x]+=sz[y];
			return 1;
		}
	};
	struct BIT{
		ll c[N];int n;
		void add(int x,ll v){for(;x<=n;x+=lowbit(x))c[x]+=v;}
		ll ask(int x){
			ll r=0;
			for(;x;x-=lowbit(x))r+=c[x];
			return r;
		}
	};
	struct SGT{
		ll s[N<<2],tg[N<<2];
		void pushup(int p){s[p]=s[p<<1]+s[p<<1|1];}
		void app(int p,int len,ll v){s[p]+=v*len;tg[p]+=v;}
		void pushdown(int p,int l,int r){
			if(!tg[p])return;
			int m=(l+r)>>1;
			app(p<<1,m-l+1,tg[p]);
			app(p<<1|1,r-m,tg[p]);
			tg[p]=0;
		}
		void upd(int p,int l,int r,int x,int y,ll v){
			if(x<=l&&r<=y)return app(p,r-l+1,v);
			pushdown(p,l,r);
			int m=(l+r)>>1;
			if(x<=m)upd(p<<1,l,m,x,y,v);
			if(y>m)upd(p<<1|1,m+1,r,x,y,v);
			pushup(p);
		}
		ll qry(int p,int l,int r,int x,int y){
			if(x<=l&&r<=y)return s[p];
			pushdown(p,l,r);
			int m=(l+r)>>1;ll v=0;
			if(x<=m)v+=qry(p<<1,l,m,x,y);
			if(y>m)v+=qry(p<<1|1,m+1,r,x,y);
			return v;
		}
	};
}
namespace Graph{
	int head[N],nxt[N<<1],to[N<<1],wt[N<<1],ec;
	void adde(int u,int v,int w){
		nxt[++ec]=head[u];head[u]=ec;
		to[ec]=v;wt[ec]=w;
	}
	ll dis[N];bool vis[N];
	void dij(int s){
		mem(dis,0x3f);mem(vis,0);
		priority_queue<pair<ll,int> > q;
		q.push(mp(dis[s]=0,s));
		while(!q.empty()){
			int u=q.top().second;q.pop();
			if(vis[u])continue;
			vis[u]=1;
			for(int e=head[u];e;e=nxt[e])
				if(chkmin(dis[to[e]],dis[u]+wt[e]))q.push(mp(-dis[to[e]],to[e]));
		}
	}
}
namespace Str{
	vector<int> kmp(const string &s){
		vector<int> f(s.size());
		for(int i=1,j=0;i<(int)s.size();++i){
			while(j&&s[i]!=s[j])j=f[j-1];
			if(s[i]==s[j])++j;
			f[i]=j;
		}
		return f;
	}
}
/*---------------- 以上是缺省源 ----------------*/
typedef array<ll,3> St;
const ll INF=1e18;
ll up(St &u,ll lim){
	ll cnt=0;
	while(cnt<lim){
		ll d1=u[1]-u[0],d2=u[2]-u[1];
		if(d1==d2)break;
		ll k=d1<d2?(d2-1)/d1:(d1-1)/d2;
		k=min(k,lim-cnt);
		if(d1<d2)u[0]+=k*d1,u[1]+=k*d1;
		else u[1]-=k*d2,u[2]-=k*d2;
		cnt+=k;
	}
	return cnt;
}
void solve(){
	St S,T;
	read(S[0],S[1],S[2],T[0],T[1],T[2]);
	sort(S.begin(),S.end());
	sort(T.begin(),T.end());
	St rs=S,rt=T;
	ll h1=up(rs,INF),h2=up(rt,INF);
	if(rs!=rt){puts("NO");return;}
	if(h1>h2)up(S,h1-h2);
	else up(T,h2-h1);
	ll L=0,R=min(h1,h2),best=0;
	while(L<=R){
		ll M=(L+R)/2;
		St p=S,q=T;
		up(p,M);up(q,M);
		if(p==q)best=M,R=M-1;
		else L=M+1;
	}
	puts("YES");
	write(best*2+abs(h1-h2));putchar('\n');
}
int main(){
	int tc=1;
//	read(tc);
	while(tc--)solve();
	return 0;
}
