#include<bits/stdc++.h>
#define int long long
using namespace std;
int a[3],b[3];
signed main()
{
    cin>>a[0]>>a[1]>>a[2]>>b[0]>>b[1]>>b[2];
    sort(a,a+3),sort(b,b+3);
    int p=a[1]-a[0],q=a[2]-a[1],u=b[1]-b[0],v=b[2]-b[1];
    if(__gcd(p,q)!=__gcd(u,v)) return puts("NO"),0;
    int ans=0;
    while(p!=u||q!=v)
    {
        if(p+q<u+v) swap(p,u),swap(q,v);
        int k;
        if(p<q)
        {
            k=(q-1)/p;
            if(p==u&&q>v&&(q-v)%p==0) k=(q-v)/p;
            q-=k*p;
        }
        else
        {
            k=(p-1)/q;
            if(q==v&&p>u&&(p-u)%q==0) k=(p-u)/q;
            p-=k*q;
        }
        ans+=k;
    }
    cout<<"YES"<<endl<<ans<<endl;
}
