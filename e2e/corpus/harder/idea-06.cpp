#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
struct P{ll a[3];}s,t;
//先全部缩到不能缩，再展开成目标
ll suo(P &p){
    sort(p.a,p.a+3);
    ll r=0;
    for(;;){
        ll u=p.a[1]-p.a[0],v=p.a[2]-p.a[1],k;
        if(u==v) return r;
        if(u<v) k=(v-1)/u,p.a[0]+=k*u,p.a[1]+=k*u;
        else k=(u-1)/v,p.a[1]-=k*v,p.a[2]-=k*v;
        r+=k;
    }
}
int main(){
    for(int i=0;i<3;i++) cin>>s.a[i];
    for(int i=0;i<3;i++) cin>>t.a[i];
    if(is_permutation(s.a,s.a+3,t.a)) return puts("YES\n0"),0;
    ll ans=suo(s)+suo(t);
    if(equal(s.a,s.a+3,t.a)) cout<<"YES\n"<<ans<<"\n";
    else puts("NO");
}
