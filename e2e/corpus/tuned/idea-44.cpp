#include <bits/stdc++.h>
#define int long long
#define mp make_pair
using namespace std;
typedef pair<int,int> pii;
int a[5],b[5],tot;
pii lift(pii u,int k){
    tot=0;
    while(tot<k&&u.first!=u.second){
        int &big=u.first>u.second?u.first:u.second;
        int sm=min(u.first,u.second);
        int t=min(k-tot,(big-1)/sm);
        big-=t*sm;tot+=t;
    }
    return u;
}
signed main(){
    for(int i=1;i<=3;i++) cin>>a[i];
    for(int i=1;i<=3;i++) cin>>b[i];
    sort(a+1,a+4);sort(b+1,b+4);
    pii s=mp(a[2]-a[1],a[3]-a[2]),t=mp(b[2]-b[1],b[3]-b[2]);
    pii rs=lift(s,1e12);int n=tot;
    pii rt=lift(t,1e12);int m=tot;
    if(rs!=rt){cout<<"NO";return 0;}
    int res=0;
    for(int i=32;~i;i--){
        int d=res+(1ll<<i);
        if(d<=n&&d<=m&&lift(s,n-d)==lift(t,m-d)) res=d;
    }
    cout<<"YES\n"<<n+m-res-res;
    return 0;
}
