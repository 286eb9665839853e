#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#define MIN(a,b) ((a)<(b)?(a):(b))
typedef long long ll;
ll a[3],b[3],c[3],d[3];
int cmp(const void*p,const void*q){
    ll x=*(ll*)p,y=*(ll*)q;
    return x<y?-1:x>y;
}
ll tiao(ll *s,ll k){ /* 返回实际跳了几步 */
    ll n=0,x,y,t;
    while(k>0){
        x=s[1]-s[0];y=s[2]-s[1];
        if(x==y)break;
        if(x<y){t=MIN((y-1)/x,k);s[0]+=t*x;s[1]+=t*x;}
        else{t=MIN((x-1)/y,k);s[2]-=t*y;s[1]-=t*y;}
        n+=t;
        k-=t;
    }
    return n;
}
void cp(){memcpy(c,a,sizeof(a));memcpy(d,b,sizeof(b));}
int main(){
    int i;ll n,m,l,r,mid;
    for(i=0;i<3;i++)scanf("%lld",a+i);
    for(i=0;i<3;i++)scanf("%lld",b+i);
    qsort(a,3,sizeof(ll),cmp);
    qsort(b,3,sizeof(ll),cmp);
    cp();
    n=tiao(c,1LL<<40);m=tiao(d,1LL<<40);
    if(memcmp(c,d,sizeof(c))){printf("NO\n");return 0;}
    if(n>m)tiao(a,n-m);
    if(m>n)tiao(b,m-n);
    l=0;r=MIN(n,m);
    while(l<r){
        mid=(l+r)/2;
        cp();
        tiao(c,mid);tiao(d,mid);
        if(c[0]==d[0]&&c[1]==d[1]&&c[2]==d[2])r=mid;
        else l=mid+1;
    }
    printf("YES\n%lld\n",llabs(n-m)+l*2);
    return 0;
}
