#include<cstdio>
#include<algorithm>
using namespace std;
typedef long long ll;
inline ll read(){
    ll x=0,f=1;char ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){x=x*10+ch-'0';ch=getchar();}
    return x;
}
ll a,b,c,x,y,z;
void st(ll &a,ll &b,ll &c){
    if(a>b)swap(a,b);
    if(a>c)swap(a,c);
    if(b>c)swap(b,c);
}
ll up(ll &a,ll &b,ll &c,ll k){
    ll cnt=0;
    while(k>0){
        ll p=b-a,q=c-b,t;
        if(p==q)break;
        if(p<q){
            t=min((q-1)/p,k);
            a+=t*p,b+=t*p;
        }else{
            t=min((p-1)/q,k);
            b-=t*q,c-=t*q;
        }
        k-=t;
        cnt+=t;
    }
    return cnt;
}
int main(){
    a=read(),b=read(),c=read();
    x=read(),y=read(),z=read();
    st(a,b,c);st(x,y,z);
    ll A=a,B=b,C=c,X=x,Y=y,Z=z;
    ll d1=up(A,B,C,1ll<<60),d2=up(X,Y,Z,1ll<<60);
    if(A!=X||B!=Y||C!=Z)return puts("NO"),0;
    ll ans=0;
    if(d1>d2)ans=up(a,b,c,d1-d2);
    else ans=up(x,y,z,d2-d1);
    if(a==x&&b==y&&c==z)return printf("YES\n%lld\n",ans),0;
    for(int i=31;i>=0;i--){ //倍增
        A=a,B=b,C=c,X=x,Y=y,Z=z;
        up(A,B,C,1ll<<i);up(X,Y,Z,1ll<<i);
        if(A!=X||B!=Y||C!=Z){
            a=A,b=B,c=C,x=X,y=Y,z=Z;
            ans+=2ll<<i;
        }
    }
    printf("YES\n%lld\n",ans+2);
    return 0;
}
