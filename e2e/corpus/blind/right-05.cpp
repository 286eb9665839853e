#include<bits/stdc++.h>
#define fi first
#define se second
#define pb push_back
using namespace std;
using ll=long long;
vector<pair<int,ll>> v[2]; // 方向, 连续跳的次数
ll pos[2],len[2],dep[2];
void work(int o){
    ll w[3];
    for(auto &i:w) cin>>i;
    sort(w,w+3);
    ll m=w[1],p=w[1]-w[0],q=w[2]-w[1];
    while(p!=q){
        ll k;
        if(p<q) k=(q-1)/p,q-=k*p,m+=k*p,v[o].pb({0,k});
        else k=(p-1)/q,p-=k*q,m-=k*q,v[o].pb({1,k});
        dep[o]+=k;
    }
    pos[o]=m,len[o]=p;
    reverse(v[o].begin(),v[o].end());
}
int main(){
    work(0),work(1);
    if(pos[0]!=pos[1]||len[0]!=len[1]) return cout<<"NO\n",0;
    ll s=0; // 公共前缀
    int n=min(v[0].size(),v[1].size());
    for(int i=0;i<n;i++){
        if(v[0][i].fi!=v[1][i].fi) break;
        s+=min(v[0][i].se,v[1][i].se);
        if(v[0][i].se!=v[1][i].se) break;
    }
    cout<<"YES\n"<<dep[0]+dep[1]-2*s<<'\n';
}
