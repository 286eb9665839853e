#include<bits/stdc++.h>
#define int long long
using namespace std;
int a[4],b[4];
int calc(int x,int y){return x==y?0:x>y?calc(y,x):(y-1)/x+calc(x,(y-1)%x+1);}
signed main(){
    cin>>a[1]>>a[2]>>a[3]>>b[1]>>b[2]>>b[3];
    sort(a+1,a+4),sort(b+1,b+4);
    int p=a[2]-a[1],q=a[3]-a[2],s=b[2]-b[1],t=b[3]-b[2];
    //gcd不变，gcd相同就能到
    if(__gcd(p,q)!=__gcd(s,t)) cout<<"NO"<<endl;
    else cout<<"YES"<<endl<<abs(calc(p,q)-calc(s,t))<<endl;
    return 0;
}
