#include <stdio.h>
#include <stdlib.h>
#define MIN(a,b) ((a)<(b)?(a):(b))
typedef long long ll;
typedef struct { ll v[3]; } P;
ll used;
int cmp(const void *a,const void *b)
{
    ll x=*(ll*)a,y=*(ll*)b;
    return (x>y)-(x<y);
}
P climb(P p,ll k)
{
    ll a,b,t;
    for(used=0;used<k;used+=t){
        a=p.v[1]-p.v[0];
        b=p.v[2]-p.v[1];
        if(a==b) break; /* 到根了 */
        if(a<b){
            t=MIN((b-1)/a,k-used);
            p.v[0]+=t*a; p.v[1]+=t*a;
        }else{
            t=MIN((a-1)/b,k-used);
            p.v[2]-=t*b; p.v[1]-=t*b;
        }
    }
    return p;
}
int equ(P a,P b)
{
    int i;
    for(i=0;i<3;i++) if(a.v[i]!=b.v[i]) return 0;
    return 1;
}
int main()
{
    P s,t,rs,rt;
    ll ds,dt,l,r,m;
    int i;
    for(i=0;i<3;i++) scanf("%lld",s.v+i);
    for(i=0;i<3;i++) scanf("%lld",t.v+i);
    qsort(s.v,3,sizeof(ll),cmp);
    qsort(t.v,3,sizeof(ll),cmp);
    rs=climb(s,1LL<<50); ds=used;
    rt=climb(t,1LL<<50); dt=used;
    if(!equ(rs,rt)){
        printf("NO\n");
        return 0;
    }
    l=0; r=MIN(ds,dt);
    while(l<r){
        m=(l+r+1)/2;
        if(equ(climb(s,ds-m),climb(t,dt-m))) l=m;
        else r=m-1;
    }
    printf("YES\n%lld\n",ds+dt-2*l);
    return 0;
}
