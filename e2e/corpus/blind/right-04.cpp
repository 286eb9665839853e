#include<bits/stdc++.h>
using namespace std;
long long a,b,c,x,y,z;
void px(long long &a,long long &b,long long &c)
{
  long long mn=min(a,min(b,c)),mx=max(a,max(b,c));
  b=a+b+c-mn-mx,a=mn,c=mx;
}
long long getroot(long long &a,long long &b,long long &c)
{
  long long dep=0;
  while(b-a!=c-b)
  {
    long long l=b-a,r=c-b;
    if(l<r)
    {
      long long k=r/l;
      if(r%l==0) k--; //不能重合
      a+=k*l,b+=k*l,dep+=k;
    }
    else
    {
      long long k=l/r;
      if(l%r==0) k--;
      b-=k*r,c-=k*r,dep+=k;
    }
  }
  return dep;
}
void go(long long &a,long long &b,long long &c,long long s)
{
  while(s>0)
  {
    long long l=b-a,r=c-b,k;
    if(l==r) return;
    if(l<r) k=min(s,(r-1)/l),a+=k*l,b+=k*l;
    else k=min(s,(l-1)/r),b-=k*r,c-=k*r;
    s-=k;
  }
}
bool check(long long m)
{
  long long a1=a,b1=b,c1=c,a2=x,b2=y,c2=z;
  go(a1,b1,c1,m),go(a2,b2,c2,m);
  return a1==a2&&b1==b2&&c1==c2;
}
int main()
{
  ios::sync_with_stdio(0);
  cin>>a>>b>>c;
  cin>>x>>y>>z;
  px(a,b,c);
  px(x,y,z);
  long long aa=a,bb=b,cc=c,xx=x,yy=y,zz=z;
  long long h1=getroot(aa,bb,cc),h2=getroot(xx,yy,zz);
  if(aa!=xx||bb!=yy||cc!=zz)
  {
    cout<<"NO";
    return 0;
  }
  if(h1>h2) go(a,b,c,h1-h2);
  else go(x,y,z,h2-h1);
  long long L=-1,R=min(h1,h2);
  while(L+1<R)
  {
    long long m=L+R>>1;
    if(check(m)) R=m;
    else L=m;
  }
  cout<<"YES\n"<<R*2+abs(h1-h2);
}
