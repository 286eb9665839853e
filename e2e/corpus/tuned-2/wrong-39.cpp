#include<bits/stdc++.h>
#define int long long
#define For(i,l,r) for(int i=l;i<=r;i++)
using namespace std;
int a[4],b[4],X,Y,Z,tot,ans;
void dfs(int x,int y,int z,int k){
  while(k&&y-x!=z-y){
    if(y-x<z-y)x=2*y-x,swap(x,y);
    else z=2*y-z,swap(y,z);
    k--,tot++;
  }
  X=x,Y=y,Z=z;
}
bool check(int k){
  dfs(a[1],a[2],a[3],k);
  int p=X,q=Y,r=Z;
  dfs(b[1],b[2],b[3],k);
  return p==X&&q==Y&&r==Z;
}
int getdep(int *p){
  tot=0;
  dfs(p[1],p[2],p[3],4e18);
  return tot;
}
signed main(){
  //freopen("hop.in","r",stdin);
  For(i,1,3)scanf("%lld",a+i);
  For(i,1,3)scanf("%lld",b+i);
  sort(a+1,a+4),sort(b+1,b+4);
  if(!check(4e18)){printf("NO\n");return 0;}
  int da=getdep(a),db=getdep(b);
  if(da<db){For(i,1,3)swap(a[i],b[i]);swap(da,db);}
  dfs(a[1],a[2],a[3],da-db);//先跳到同一深度
  a[1]=X,a[2]=Y,a[3]=Z;
  int l=0,r=db;
  while(l<=r){
    int mid=l+r>>1;
    if(check(mid))ans=mid,r=mid-1;
    else l=mid+1;
  }
  printf("YES\n%lld\n",ans*2+da-db);
}
