#include<cstdio>
#include<algorithm>
using namespace std;
typedef long long ll;
struct zt{ll m,l,r;}A,B;   //中间的位置,左边距离,右边距离
ll gcd(ll a,ll b){return b?gcd(b,a%b):a;}
zt rd()
{
  ll t[3];
  scanf("%lld%lld%lld",t,t+1,t+2);
  sort(t,t+3);
  return zt{t[1],t[1]-t[0],t[2]-t[1]};
}
ll deep(ll l,ll r)
{
  if(l<r) swap(l,r);
  if(l%r==0) return l/r-1;
  return l/r+deep(r,l%r);
}
zt fa(zt s,ll k)
{
  if(!k||s.l==s.r) return s;
  ll t;
  if(s.l<s.r){t=min(k,(s.r-1)/s.l);s.m+=t*s.l;s.r-=t*s.l;}
  else{t=min(k,(s.l-1)/s.r);s.m-=t*s.r;s.l-=t*s.r;}
  return fa(s,k-t);
}
bool eq(zt a,zt b){return a.m==b.m&&a.l==b.l&&a.r==b.r;}
int main()
{
  A=rd();B=rd();
  ll da=deep(A.l,A.r),db=deep(B.l,B.r);
  if(gcd(A.l,A.r)!=gcd(B.l,B.r)||fa(A,da).m!=fa(B,db).m){puts("NO");return 0;}
  ll lo=0,hi=min(da,db),best=0;  //二分lca的深度
  while(lo<=hi)
  {
    ll h=lo+hi>>1;
    if(eq(fa(A,da-h),fa(B,db-h))) best=h,lo=h+1;
    else hi=h-1;
  }
  printf("YES\n%lld\n",da+db-best*2);
  return 0;
}
