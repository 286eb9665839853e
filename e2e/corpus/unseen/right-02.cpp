#include<bits/stdc++.h>
#define int long long
#define rep(i,a,b) for(int i=a;i<=b;i++)
#define per(i,a,b) for(int i=a;i>=b;i--)
using namespace std;
struct P{
    int x,y,z;
    void in(){
        cin>>x>>y>>z;
        if(x>y) swap(x,y);
        if(y>z) swap(y,z);
        if(x>y) swap(x,y);
    }
    bool operator ==(const P &o)const{return x==o.x&&y==o.y&&z==o.z;}
}s,t;
P getrt(P u,int &dep){
    dep=0;
    while(u.y-u.x!=u.z-u.y){
        int l=u.y-u.x,r=u.z-u.y;
        if(l<r){int c=(r-1)/l;dep+=c;u.x+=c*l;u.y+=c*l;}
        else{int c=(l-1)/r;dep+=c;u.y-=c*r;u.z-=c*r;}
    }
    return u;
}
P jump(P u,int k){
    while(k>0){
        int l=u.y-u.x,r=u.z-u.y;
        if(l==r) break;
        if(l<r){
            int w=min(k,(r-1)/l);
            u.x+=w*l,u.y+=w*l,k-=w;
        }else{
            int w=min(k,(l-1)/r);
            u.y-=w*r,u.z-=w*r,k-=w;
        }
    }
    return u;
}
signed main(){
    //freopen("hop.in","r",stdin);
    //freopen("hop.out","w",stdout);
    s.in();t.in();
    int ds,dt;
    P A=getrt(s,ds),B=getrt(t,dt);
    if(!(A==B)) return cout<<"NO\n",0;
    cout<<"YES\n";
    if(ds<dt) swap(s,t),swap(ds,dt);
    int ans=ds-dt;
    s=jump(s,ans);
    if(s==t) return cout<<ans<<"\n",0;
    per(i,31,0){ // 倍增求lca
        P p=jump(s,1ll<<i),q=jump(t,1ll<<i);
        if(!(p==q)) s=p,t=q,ans+=2ll<<i;
    }
    cout<<ans+2<<"\n";
    return 0;
}
