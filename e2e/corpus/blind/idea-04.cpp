#include<bits/stdc++.h>
using namespace std;
#define ll long long
#define For(i,n) for(int i=0;i<n;i++)
ll s[3],t[3],ans;
ll h(ll *a){ll r=0;For(i,3)r+=llabs(a[i]-t[i]);return r;}//估价
int main(){
    For(i,3)cin>>s[i];
    For(i,3)cin>>t[i];
    sort(s,s+3);sort(t,t+3);
    while(h(s)){
        ll best=h(s),nx[3];bool fl=0;
        For(i,3)For(j,3)if(abs(i-j)==1){
            ll w[3]={s[0],s[1],s[2]},o=s[3-i-j];
            w[i]=2*s[j]-s[i];
            if(min(s[i],w[i])<=o&&o<=max(s[i],w[i]))continue;
            sort(w,w+3);
            if(h(w)<best)best=h(w),fl=1,memcpy(nx,w,sizeof w);
        }
        if(!fl){puts("NO");return 0;}
        memcpy(s,nx,sizeof s),ans++;
    }
    printf("YES\n%lld\n",ans);
    return 0;
}
