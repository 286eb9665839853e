#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
const ll INF=1e18;
struct node{
    ll x,y,z;
}s,t;
ll cnt;
void st(node &a){
    if(a.x>a.y) swap(a.x,a.y);
    if(a.y>a.z) swap(a.y,a.z);
    if(a.x>a.y) swap(a.x,a.y);
}
bool same(node a,node b){
    return a.x==b.x&&a.y==b.y&&a.z==b.z;
}
node up(node a,ll k){//向上跳k步
    cnt=0;
    while(k){
        ll d1=a.y-a.x,d2=a.z-a.y;
        if(d1==d2) break;
        ll p;
        if(d1<d2){
            p=min(k,(d2-1)/d1);
            a.x+=p*d1;a.y+=p*d1;
        }
        else{
            p=min(k,(d1-1)/d2);
            a.y-=p*d2;a.z-=p*d2;
        }
        k-=p;
        cnt+=p;
    }
    return a;
}
int main(){
    cin>>s.x>>s.y>>s.z>>t.x>>t.y>>t.z;
    st(s);st(t);
    node r1=up(s,INF);ll h1=cnt;
    node r2=up(t,INF);ll h2=cnt;
    if(!same(r1,r2)){
        puts("NO");
        return 0;
    }
    if(h1<h2){
        swap(h1,h2);
        swap(s,t);
    }
    s=up(s,h1-h2);
    ll l=0,r=h2;
    while(l<r){//二分lca
        ll mid=(l+r)/2;
        if(same(up(s,mid),up(t,mid))) r=mid;
        else l=mid+1;
    }
    cout<<"YES"<<endl<<h1-h2+2*l<<endl;
    return 0;
}
