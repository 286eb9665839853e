#include <stdio.h>
#include <string.h>
#define MIN(a,b) ((a)<(b)?(a):(b))
#define BIG 100000000000LL
long long s[3],e[3],p[3],q[3];
void bubble(long long *v)
{
    int i,j;
    long long t;
    for(i=0;i<2;i++)
        for(j=0;j<2-i;j++)
            if(v[j]>v[j+1]){t=v[j];v[j]=v[j+1];v[j+1]=t;}
}
long long climb(long long *from,long long *v,long long k)
{
    long long n=0,l,r,t;
    memmove(v,from,sizeof(from));
    while(n<k){
        l=v[1]-v[0];
        r=v[2]-v[1];
        if(l==r) break;
        if(l<r){
            t=MIN((r-1)/l,k-n);
            v[0]+=t*l; v[1]+=t*l;
        }else{
            t=MIN((l-1)/r,k-n);
            v[2]-=t*r; v[1]-=t*r;
        }
        n+=t;
    }
    return n;
}
int main()
{
    long long h1,h2,lo,hi,mid,cha;
    scanf("%lld%lld%lld",&s[0],&s[1],&s[2]);
    scanf("%lld%lld%lld",&e[0],&e[1],&e[2]);
    bubble(s);
    bubble(e);
    h1=climb(s,p,BIG);
    h2=climb(e,q,BIG);
    if(memcmp(p,q,sizeof(p))){
        printf("NO\n");
        return 0;
    }
    if(h1>h2) cha=climb(s,s,h1-h2);
    else cha=climb(e,e,h2-h1);
    lo=-1;hi=MIN(h1,h2);
    while(hi-lo>1){
        mid=(lo+hi)/2;
        climb(s,p,mid);
        climb(e,q,mid);
        if(memcmp(p,q,sizeof(p))==0) hi=mid;
        else lo=mid;
    }
    printf("YES\n%lld\n",cha+2*hi);
    return 0;
}
