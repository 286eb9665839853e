#include<bits/stdc++.h>
#define pb push_back
#define fi first
#define se second
#define all(v) v.begin(),v.end()
using namespace std;
using LL=long long;
typedef pair<int,LL> pil;
const int N=2e5+10,mod=998244353;
vector<pil> P[2];
LL s[2][3],tot;
// 把到根的路径压成 (方向,步数)
void work(int o)
{
  LL &x=s[o][0],&y=s[o][1],&z=s[o][2];
  cin>>x>>y>>z; sort(s[o],s[o]+3);
  while(x+z!=2*y)
  {
    LL L=y-x,R=z-y;
    if(L<R){LL k=(R-1)/L; x+=k*L; y+=k*L; P[o].pb({0,k});}
    else {LL k=(L-1)/R; y-=k*R; z-=k*R; P[o].pb({1,k});}
    tot+=P[o].back().se;
  }
  reverse(all(P[o]));
}
int main()
{
  ios::sync_with_stdio(0);cin.tie(0);
  work(0),work(1);
  for(int i=0;i<3;i++)
    if(s[0][i]!=s[1][i]){cout<<"NO\n";return 0;}
  LL com=0;
  int n=min(P[0].size(),P[1].size());
  for(int i=0;i<n;i++)
  {
    if(P[0][i].fi!=P[1][i].fi) break;
    com+=min(P[0][i].se,P[1][i].se);
    if(P[0][i].se!=P[1][i].se) break;
  }
  cout<<"YES\n"<<tot-2*com<<'\n';
  return 0;
}
