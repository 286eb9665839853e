#include<iostream>
#include<algorithm>
#include<cstdlib>
using namespace std;
typedef long long ll;
struct zt{ll p[3],d;}A,B;
void calc(zt &s){
  sort(s.p,s.p+3);
  for(ll l,r;(l=s.p[1]-s.p[0])!=(r=s.p[2]-s.p[1]);){
    ll n=(max(l,r)-1)/min(l,r);
    s.d+=n;
    l<r?(s.p[0]+=n*l,s.p[1]+=n*l):(s.p[1]-=n*r,s.p[2]-=n*r);
  }
}
int main(){
  cin>>A.p[0]>>A.p[1]>>A.p[2];
  cin>>B.p[0]>>B.p[1]>>B.p[2];
  calc(A),calc(B);
  for(int i=0;i<3;i++)
    if(A.p[i]!=B.p[i]){cout<<"NO"<<endl;return 0;}
  cout<<"YES"<<endl;
  cout<<llabs(A.d-B.d)<<endl; //树上距离
  return 0;
}
