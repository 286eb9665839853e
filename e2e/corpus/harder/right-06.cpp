#include<bits/stdc++.h>
using namespace std;
#define int long long
int x,y,z,X,Y,Z;
void st(int &a,int &b,int &c){if(a>b)swap(a,b);if(b>c)swap(b,c);if(a>b)swap(a,b);}
int rt(int pos,int p,int q)//根的最左边棋子
{
    if(p==q) return pos;
    if(p>q) return rt(pos,(p-1)%q+1,q);
    int r=(q-1)%p+1;
    return rt(pos+q-r,p,r);
}
int f(int p,int q,int s,int t)//只看间距
{
    if(p==s&&q==t) return 0;
    if(min(p,q)<min(s,t)||(min(p,q)==min(s,t)&&p+q<s+t)) return f(s,t,p,q);
    if(p>q) return f(q,p,t,s);
    if(p==s&&(q-t)%p==0) return (q-t)/p;
    int k=(q-1)/p;
    return f(p,q-k*p,s,t)+k;
}
signed main()
{
    scanf("%lld %lld %lld",&x,&y,&z);
    scanf("%lld %lld %lld",&X,&Y,&Z);
    st(x,y,z),st(X,Y,Z);
    int g1=__gcd(y-x,z-y),g2=__gcd(Y-X,Z-Y);
    if(g1!=g2||rt(x,y-x,z-y)!=rt(X,Y-X,Z-Y)) puts("NO");
    else printf("YES\n%lld",f(y-x,z-y,Y-X,Z-Y));
    return 0;
}
