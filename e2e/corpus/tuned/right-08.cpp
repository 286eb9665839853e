#include<iostream>
#include<algorithm>
#include<cmath>
using namespace std;
long long a,b,c,x,y,z;
void px(long long &a,long long &b,long long &c)
{
    if(a>b)swap(a,b);
    if(a>c)swap(a,c);
    if(b>c)swap(b,c);
}
long long tiao(long long &a,long long &b,long long &c,long long n)
{
    long long bu=0;
    while(b-a!=c-b&&bu<n)
    {
        long long zuo=b-a,you=c-b,k;
        if(zuo<you)//往右跳
        {
            k=min((you-1)/zuo,n-bu);
            a=a+k*zuo;
            b=a+zuo;
        }
        else//往左跳
        {
            k=min((zuo-1)/you,n-bu);
            c=c-k*you;
            b=c-you;
        }
        bu+=k;
    }
    return bu;
}
int main()
{
    cin>>a>>b>>c;
    cin>>x>>y>>z;
    px(a,b,c);
    px(x,y,z);
    long long a1=a,b1=b,c1=c,x1=x,y1=y,z1=z;
    long long s1=tiao(a1,b1,c1,99999999999LL);
    long long s2=tiao(x1,y1,z1,99999999999LL);
    if(a1!=x1||b1!=y1||c1!=z1)
    {
        cout<<"NO";
        return 0;
    }
    if(s1>s2)tiao(a,b,c,s1-s2);
    if(s2>s1)tiao(x,y,z,s2-s1);
    long long l=0,r=min(s1,s2),ans=0;
    while(l<=r)
    {
        long long mid=(l+r)/2;
        a1=a;b1=b;c1=c;
        x1=x;y1=y;z1=z;
        tiao(a1,b1,c1,mid);
        tiao(x1,y1,z1,mid);
        if(a1==x1&&b1==y1&&c1==z1){ans=mid;r=mid-1;}
        else l=mid+1;
    }
    cout<<"YES"<<endl;
    cout<<ans*2+abs(s1-s2);
    return 0;
}
