#include<iostream>
#include<cstdio>
#include<cstdlib>
using namespace std;
long long a,b,c,x,y,z,len1,len2,ans;
void px(long long &a,long long &b,long long &c)
{
    if(a>b) swap(a,b);
    if(b>c) swap(b,c);
    if(a>b) swap(a,b);
}
long long gen(long long &a,long long &b,long long &c)  //找根
{
    long long s=0;
    while(b-a!=c-b)
    {
        long long p=b-a,q=c-b;
        if(p<q)
        {
            long long t=q/p;
            if(q%p==0) t--;
            a+=t*p; b+=t*p; s+=t;
        }
        else
        {
            long long t=p/q;
            if(p%q==0) t--;
            b-=t*q; c-=t*q; s+=t;
        }
    }
    return s;
}
void tiao(long long &a,long long &b,long long &c,long long k)
{
    while(k&&b-a!=c-b)
    {
        long long p=b-a,q=c-b,t;
        if(p<q)
        {
            t=(q-1)/p;
            if(t>k) t=k;
            a+=t*p; b+=t*p;
        }
        else
        {
            t=(p-1)/q;
            if(t>k) t=k;
            b-=t*q; c-=t*q;
        }
        k-=t;
    }
}
int main()
{
    //freopen("hop.in","r",stdin);
    //freopen("hop.out","w",stdout);
    cin>>a>>b>>c>>x>>y>>z;
    px(a,b,c);
    px(x,y,z);
    long long a1=a,b1=b,c1=c,a2=x,b2=y,c2=z;
    len1=gen(a1,b1,c1);
    len2=gen(a2,b2,c2);
    if(a1!=a2||b1!=b2||c1!=c2)
    {
        cout<<"NO"<<endl;
        return 0;
    }
    if(len1>len2) tiao(a,b,c,len1-len2);
    else tiao(x,y,z,len2-len1);
    long long l=0,r=min(len1,len2);
    while(l<=r)
    {
        long long mid=(l+r)/2;
        a1=a,b1=b,c1=c;
        tiao(a1,b1,c1,mid);
        tiao(a2,b2,c2,mid);
        if(a1==a2&&b1==b2&&c1==c2) ans=mid,r=mid-1;
        else l=mid+1;
    }
    cout<<"YES"<<endl;
    cout<<ans*2+llabs(len1-len2)<<endl;
    return 0;
}
