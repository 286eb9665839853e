#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i,l,r) for(int i=l;i<=r;i++)
#define per(i,r,l) for(int i=r;i>=l;i--)
inline int read()
{
    int x=0,f=1;char ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){x=x*10+ch-'0';ch=getchar();}
    return x*f;
}
int s[5],t[5],p[5],q[5];
int jump(int *a,int k,int *b)
{
    rep(i,1,3) b[i]=a[i];
    int res=0;
    while(res<k&&b[2]-b[1]!=b[3]-b[2])
    {
        int u=b[2]-b[1],v=b[3]-b[2];
        if(u>v)
        {
            int c=min((u-1)/v,k-res);
            b[3]-=c*v;b[2]-=c*v;res+=c;
        }
        else
        {
            int c=min((v-1)/u,k-res);
            b[1]+=c*u;b[2]+=c*u;res+=c;
        }
    }
    return res;
}
bool eq(int *a,int *b)
{
    rep(i,1,3) if(a[i]!=b[i]) return 0;
    return 1;
}
signed main()
{
    rep(i,1,3) s[i]=read();
    rep(i,1,3) t[i]=read();
    sort(s+1,s+4);sort(t+1,t+4);
    int ds=jump(s,4e9,p),dt=jump(t,4e9,q);
    if(!eq(p,q)) return puts("NO"),0;
    puts("YES");
    int ans=abs(ds-dt);
    if(ds>dt) jump(s,ans,s);
    else jump(t,ans,t);
    if(eq(s,t)) return printf("%lld\n",ans),0;
    per(j,31,0) // 倍增求LCA
    {
        jump(s,1ll<<j,p);jump(t,1ll<<j,q);
        if(!eq(p,q))
        {
            rep(i,1,3) s[i]=p[i],t[i]=q[i];
            ans+=2ll<<j;
        }
    }
    printf("%lld\n",ans+2);
    return 0;
}
