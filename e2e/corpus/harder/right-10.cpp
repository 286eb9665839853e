#include<bits/stdc++.h>
#define LL long long
#define F(i) for(int i=0;i<3;++i)
using namespace std;
inline LL rd(){LL s=0;bool w=0;int c=getchar();for(;!isdigit(c);c=getchar())w|=c=='-';for(;isdigit(c);c=getchar())s=(s<<3)+(s<<1)+c-'0';return w?-s:s;}
LL p[3],q[3],ans;
pair<LL,LL> W(LL*a){LL w=a[2]-a[0],d=min(a[1]-a[0],a[2]-a[1]);return {(w-1)%d+1+d,w};}
void neg(LL*a){F(i)a[i]=-a[i];swap(a[0],a[2]);}
int main(){
 F(i)p[i]=rd();F(i)q[i]=rd();
 sort(p,p+3);sort(q,q+3);
 //越往上跨度越小，每次让跳完一段后跨度大的往里跳，不用求根
 while(memcmp(p,q,sizeof p)){
  if(W(p)<W(q))F(i)swap(p[i],q[i]);
  if(p[1]-p[0]>p[2]-p[1])neg(p),neg(q);//翻转，少写一半
  LL u=p[1]-p[0],v=p[2]-p[1];
  if(u==v)return puts("NO"),0;
  LL k=(v-1)/u;
  if(q[2]==p[2]&&q[1]-q[0]==u&&(q[0]-p[0])%u==0)k=(q[0]-p[0])/u;
  p[0]+=k*u,p[1]+=k*u;
  ans+=k;
 }
 printf("YES\n%lld\n",ans);
}
