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
    ans=len1+len2;
    cout<<"YES"<<endl;
    cout<<ans<<endl;
    return 0;
}
