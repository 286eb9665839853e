#include<iostream>
#include<algorithm>
using namespace std;
long long p[3],q[3],ans;
bool shrink(long long *v){
    long long l=v[1]-v[0],r=v[2]-v[1],k;
    if(l==r)return 0;
    if(l<r){k=(r-1)/l;v[0]+=k*l;v[1]+=k*l;}
    else{k=(l-1)/r;v[2]-=k*r;v[1]-=k*r;}
    ans+=k;
    return 1;
}
int main(){
    cin>>p[0]>>p[1]>>p[2]>>q[0]>>q[1]>>q[2];
    sort(p,p+3);sort(q,q+3);
    while(!equal(p,p+3,q)){
        //谁宽谁往里缩
        bool ok;
        if(p[2]-p[0]>q[2]-q[0])ok=shrink(p)||shrink(q);
        else ok=shrink(q)||shrink(p);
        if(!ok){cout<<"NO"<<endl;return 0;}
    }
    cout<<"YES"<<endl<<ans<<endl;
}
