#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;
typedef long long lol;
lol a,b,c,x,y,z,len,dep1,dep2;
lol A,B,C,X,Y,Z;
inline lol gi()
{
    lol s=0,w=1;int ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')w=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){s=(s<<3)+(s<<1)+(ch^48);ch=getchar();}
    return s*w;
}
void px(lol &i,lol &j,lol &k)//排序
{
    if(i>j)swap(i,j);
    if(i>k)swap(i,k);
    if(j>k)swap(j,k);
}
void go(lol &i,lol &j,lol &k,lol rest)
{
    len=0;
    while(rest&&j-i!=k-j)
    {
        lol d1=j-i,d2=k-j,t;
        if(d1<d2)
        {
            t=d2/d1;
            if(d2%d1==0)t--;
            if(t>rest)t=rest;
            i+=t*d1;j+=t*d1;
        }
        else
        {
            t=d1/d2;
            if(d1%d2==0)t--;
            if(t>rest)t=rest;
            j-=t*d2;k-=t*d2;
        }
        rest-=t;len+=t;
    }
}
void cpy(){A=a;B=b;C=c;X=x;Y=y;Z=z;}
bool same(){return A==X&&B==Y&&C==Z;}
bool check(lol d)//深度为d的祖先是否相同
{
    cpy();
    go(A,B,C,dep1-d);
    go(X,Y,Z,dep2-d);
    return same();
}
int main()
{
    a=gi();b=gi();c=gi();
    x=gi();y=gi();z=gi();
    px(a,b,c);px(x,y,z);
    cpy();
    go(A,B,C,2147483647);dep1=len;
    go(X,Y,Z,2147483647);dep2=len;
    if(!same())
    {
        printf("NO\n");
        return 0;
    }
    lol l=0,r=dep1<dep2?dep1:dep2;
    while(l<r)
    {
        lol mid=(l+r+1)/2;
        if(check(mid))l=mid;
        else r=mid-1;
    }
    printf("YES\n");
    cout<<dep1+dep2-2*l<<endl;
    return 0;
}
