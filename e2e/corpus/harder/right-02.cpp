#include <bits/stdc++.h>
#define int long long
#define For(i,a,b) for(int i=(a);i<=(b);i++)
#define Rof(i,a,b) for(int i=(a);i>=(b);i--)
using namespace std;
int a[5],b[5],c[5],d[5];
int jump(int *s,int k){ //返回实际跳了几步
    int p=s[2]-s[1],q=s[3]-s[2];
    if(p==q||!k) return 0;
    int w=min(k,(max(p,q)-1)/min(p,q));
    if(p<q) s[1]+=w*p,s[2]+=w*p;
    else s[3]-=w*q,s[2]-=w*q;
    return w+jump(s,k-w);
}
void cp(){For(i,1,3) c[i]=a[i],d[i]=b[i];}
bool eq(int *u,int *v){
    For(i,1,3) if(u[i]!=v[i]) return 0;
    return 1;
}
signed main(){
    For(i,1,3) cin>>a[i];
    For(i,1,3) cin>>b[i];
    sort(a+1,a+4);sort(b+1,b+4);
    cp();
    int h1=jump(c,1ll<<40),h2=jump(d,1ll<<40);
    if(!eq(c,d)) return cout<<"NO",0;
    cout<<"YES"<<endl;
    int res=0;
    if(h1>h2) res=jump(a,h1-h2);
    else res=jump(b,h2-h1);
    if(eq(a,b)) return cout<<res,0;
    Rof(j,31,0){ // 倍增
        cp();
        jump(c,1ll<<j),jump(d,1ll<<j);
        if(!eq(c,d)){
            For(i,1,3) a[i]=c[i],b[i]=d[i];
            res+=2ll<<j;
        }
    }
    cout<<res+2;
}
