#include<bits/stdc++.h>
using namespace std;
#define int long long
inline int read(){
    int x=0,f=1;char ch=getchar();
    while(ch<'0'||ch>'9'){if(ch=='-')f=-1;ch=getchar();}
    while(ch>='0'&&ch<='9'){x=x*10+ch-48;ch=getchar();}
    return x*f;
}
int a,b,c,x,y,z,dep1,dep2;
void px(int &a,int &b,int &c){ //排序
    if(a>b)swap(a,b);
    if(b>c)swap(b,c);
    if(a>b)swap(a,b);
}
int getrt(int &a,int &b,int &c){
    int cnt=0;
    while(b-a!=c-b){
        int d1=b-a,d2=c-b;
        if(d1<d2){
            int t=d2/d1;
            if(d2%d1==0)t--; //不能重合
            a+=t*d1,b+=t*d1;cnt+=t;
        }else{
            int t=d1/d2;
            if(d1%d2==0)t--;
            b-=t*d2,c-=t*d2;cnt+=t;
        }
    }
    return cnt;
}
void up(int &a,int &b,int &c,int k){
    while(k>0){
        int p=b-a,q=c-b;
        if(p==q)break;
        if(p<q){
            int s=min(k,(q-1)/p);
            a+=s*p;b+=s*p;k-=s;
        }else{
            int s=min(k,(p-1)/q);
            c-=s*q;b-=s*q;k-=s;
        }
    }
}
bool check(int k){
    int A=a,B=b,C=c,X=x,Y=y,Z=z;
    up(A,B,C,k);up(X,Y,Z,k);
    return A==X&&B==Y&&C==Z;
}
signed main(){
    //freopen("hop.in","r",stdin);
    a=read(),b=read(),c=read();
    x=read(),y=read(),z=read();
    px(a,b,c);px(x,y,z);
    int a1=a,b1=b,c1=c,x1=x,yy=y,z1=z;
    dep1=getrt(a1,b1,c1);dep2=getrt(x1,yy,z1);
    if(a1!=x1||b1!=yy||c1!=z1){
        cout<<"NO"<<endl;
        return 0;
    }
    if(dep1>dep2)up(a,b,c,dep1-dep2);
    else up(x,y,z,dep2-dep1);
    int l=0,r=min(dep1,dep2);
    while(l<r){
        int mid=(l+r)/2;
        if(check(mid))r=mid;
        else l=mid+1;
    }
    cout<<"YES"<<endl<<l*2+abs(dep1-dep2)<<endl;
    return 0;
}
