#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MIN(a,b) ((a)<(b)?(a):(b))
#define BIG 4000000000LL
typedef long long ll;
ll s[3],t[3],u[3],v[3];
int cmp(const void *a,const void *b)
{
    ll x=*(ll*)a,y=*(ll*)b;
    return x<y?-1:x>y;
}
/* 从from往上最多跳k步存到to，返回剩下的步数 */
ll climb(ll *from,ll *to,ll k)
{
    ll x=from[0],d1=from[1]-from[0],d2=from[2]-from[1],c;
    for(;k>0&&d1!=d2;k-=c){
        if(d1>d2){c=MIN((d1-1)/d2,k);d1-=c*d2;}
        else{c=MIN((d2-1)/d1,k);d2-=c*d1;x+=c*d1;}
    }
    to[0]=x;to[1]=x+d1;to[2]=x+d1+d2;
    return k;
}
/* s,t同深度，lca在n步以内 */
ll solve(ll n)
{
    ll h=n/2;
    if(!memcmp(s,t,sizeof(s)))return 0;
    if(n==1)return 1;
    climb(s,u,h);climb(t,v,h);
    if(!memcmp(u,v,sizeof(u)))return solve(h);
    memcpy(s,u,sizeof(u));memcpy(t,v,sizeof(v));
    return h+solve(n-h);
}
int main()
{
    int i;ll ds,dt,m;
    for(i=0;i<3;i++)scanf("%lld",s+i);
    for(i=0;i<3;i++)scanf("%lld",t+i);
    qsort(s,3,sizeof(ll),cmp);
    qsort(t,3,sizeof(ll),cmp);
    ds=BIG-climb(s,u,BIG);
    dt=BIG-climb(t,v,BIG);
    if(u[0]!=v[0]||u[1]!=v[1]){printf("NO\n");return 0;}
    m=MIN(ds,dt);
    climb(s,s,ds-m);climb(t,t,dt-m);
    printf("YES\n%lld\n",ds-m+dt-m+2*solve(m));
    return 0;
}
