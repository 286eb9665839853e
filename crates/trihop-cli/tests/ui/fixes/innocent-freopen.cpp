// test => Memory limit exceeded
#include <cstdio>
#include <algorithm>
#include <string>
#include <cmath>
#include <cstdlib>
#include <cstring>
using namespace std;
typedef long long ll;
struct P{ll a,b,c;};
bool eq(P p,P q){return p.a==q.a&&p.b==q.b&&p.c==q.c;}
ll D;int vis[200000000];
P up(P p,ll k){D=0;
  while(k>0){ll l=p.b-p.a,r=p.c-p.b; if(l==r)break; ll t;
    if(l<r){t=min(k,(r-1)/l);p.a+=t*l;p.b+=t*l;}
    else{t=min(k,(l-1)/r);p.b-=t*r;p.c-=t*r;}
    k-=t;D+=t;}
  return p;}
P rd(){ll v[3];scanf("%lld%lld%lld",v,v+1,v+2);sort(v,v+3);return {v[0],v[1],v[2]};}
int main(){
#ifdef LOCAL
freopen("in.txt","r",stdin);
#endif
memset(vis,-1,sizeof vis);
P s=rd(),g=rd();
  P x=up(s,4e18);ll d1=D;P y=up(g,4e18);ll d2=D;
  if(!(eq(x,y))){puts("NO");return 0;}
  if(d1<d2)swap(s,g),swap(d1,d2);
  s=up(s,d1-d2);
  ll lo=0,hi=d2;
  while(lo<hi){ll m=(lo+hi)/2;x=up(s,m);y=up(g,m);if(eq(x,y))hi=m;else lo=m+1;}
  printf("YES\n%lld\n",d1-d2+2*lo);}
