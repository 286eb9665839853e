#include<cstdio>
#include<algorithm>
#include<iostream>
using namespace std;
typedef long long ll;
const ll INF=4e18;
inline ll read(){
    ll x=0,f=1;char ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){x=(x<<3)+(x<<1)+(ch^48);ch=getchar();}
    return x*f;
}
struct node{
    ll x,y,z;
    void init(){
        x=read();y=read();z=read();
        if(x>y)swap(x,y);
        if(x>z)swap(x,z);
        if(y>z)swap(y,z);
    }
    bool operator!=(const node &o)const{return x!=o.x||y!=o.y||z!=o.z;}
}S,T;
ll tot;
node jump(node u,ll k){
    ll l=u.y-u.x,r=u.z-u.y,t;
    if(l==r||!k)return u;
    if(l<r){
        t=min(k,(r-1)/l);
        u.x+=t*l,u.y+=t*l;
    }else{
        t=min(k,(l-1)/r);
        u.z-=t*r,u.y-=t*r;
    }
    tot+=t;
    return jump(u,k-t);
}
int main(){
    S.init();T.init();
    node r1=jump(S,INF);ll d1=tot;
    node r2=jump(T,INF);ll d2=tot;
    if(r1!=r2){printf("NO\n");return 0;}
    if(d1>d2)swap(S,T),swap(d1,d2);
    ll ans=d2-d1;
    T=jump(T,ans);
    if(S!=T){
        for(int i=31;i>=0;i--){//倍增
            node u=jump(S,1ll<<i),v=jump(T,1ll<<i);
            if(u!=v)S=u,T=v,ans+=2ll<<i;
        }
        ans+=2;
    }
    printf("YES\n%lld\n",ans);
    return 0;
}
