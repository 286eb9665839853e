#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
struct zt
{
    ll x,y,z;
    void px(){ if(x>y)swap(x,y); if(y>z)swap(y,z); if(x>y)swap(x,y); }
    friend bool operator==(zt a,zt b){return a.x==b.x&&a.y==b.y&&a.z==b.z;}
};
zt A,B;
ll lim(zt p)//同一个方向最多能跳几次
{
    ll l=p.y-p.x,r=p.z-p.y;
    if(l==r) return 0;
    return l<r?(r-1)/l:(l-1)/r;
}
zt mv(zt p,ll k)
{
    ll l=p.y-p.x,r=p.z-p.y;
    if(l<r) p.x+=k*l,p.y+=k*l;
    else p.y-=k*r,p.z-=k*r;
    return p;
}
zt f[2][105];ll d[2][105];int n[2];
void build(int o,zt p)
{
    f[o][n[o]=1]=p;
    while(ll k=lim(p))
    {
        n[o]++;
        f[o][n[o]]=p;
        p=mv(p,k);
        d[o][n[o]]=d[o][n[o]-1]+k;
    }
}
ll dis(zt p,zt q)//p沿一条链跳到q的步数
{
    if(p==q) return 0;
    ll g=min(p.y-p.x,p.z-p.y);
    ll k=((p.z-p.x)-(q.z-q.x))/g;
    if(k<0||k>lim(p)) return -1;
    return mv(p,k)==q?k:-1;
}
int main()
{
    cin>>A.x>>A.y>>A.z>>B.x>>B.y>>B.z;
    A.px();B.px();
    build(0,A);build(1,B);
    ll ans=LLONG_MAX;
    for(int i=1;i<=n[0];i++)
        for(int j=1;j<=n[1];j++)
        {
            ll k=dis(f[0][i],f[1][j]);
            if(k<0) k=dis(f[1][j],f[0][i]);
            if(k>=0) ans=min(ans,d[0][i]+d[1][j]+k);
        }
    if(ans==LLONG_MAX) cout<<"NO\n";
    else cout<<"YES\n"<<ans<<'\n';
    return 0;
}
