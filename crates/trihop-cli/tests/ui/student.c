#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MIN(a,b) ((a)<(b)?(a):(b))
#define BIG 1000000000000LL
typedef long long ll;
ll s[3],e[3],u[3],v[3];
int cmp(const void *a,const void *b)
{
    ll x=*(ll*)a,y=*(ll*)b;
    return (x>y)-(x<y);
}
ll go(ll *p,ll k)
{
    ll n=0,t,l,r;
    for(;;){
        l=p[1]-p[0];
        r=p[2]-p[1];
        if(l==r||n==k) return n;
        if(l>r){
            t=MIN((l-1)/r,k-n);
            p[1]-=t*r;
            p[2]-=t*r;
        }
        else{
            t=MIN((r-1)/l,k-n);
            p[0]+=t*l;
            p[1]+=t*l;
        }
        n+=t;
    }
}
ll n1,n2;
int meet(ll k) /* 各走k步后是否重合 */
{
    memcpy(u,s,sizeof(s));
    memcpy(v,e,sizeof(e));
    n1=go(u,k);
    n2=go(v,k);
    return memcmp(u,v,sizeof(u))==0;
}
void work(void)
{
    ll lo,hi,mid,ans;
    qsort(s,3,sizeof(ll),cmp);
    qsort(e,3,sizeof(ll),cmp);
    if(!meet(BIG)){
        printf("NO\n");
        return;
    }
    if(n1>n2) ans=go(s,n1-n2);
    else ans=go(e,n2-n1);
    lo=0;hi=MIN(n1,n2);
    while(lo<hi){
        mid=(lo+hi)/2;
        if(meet(mid)) hi=mid;
        else lo=mid+1;
    }
    printf("YES\n%lld\n",ans+lo*2);
}
int main()
{
    while(scanf("%lld%lld%lld%lld%lld%lld",s,s+1,s+2,e,e+1,e+2)==6) work();
    return 0;
}
