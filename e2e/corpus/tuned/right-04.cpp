#include<iostream>
#include<cstdio>
#include<algorithm>
#define ll long long
using namespace std;
ll A[3],B[3],X,Y,Z,dep,len1,len2;
void dfs(ll a,ll b,ll c,ll rest)
{
    ll m=b-a,n=c-b;
    if(m==n||rest==0){X=a;Y=b;Z=c;return;}
    if(m>n)
    {
        ll t=m/n;
        if(m%n==0)t--;
        if(t>rest)t=rest;
        dep+=t;
        dfs(a,b-t*n,c-t*n,rest-t);
    }
    else
    {
        ll t=n/m;
        if(n%m==0)t--;
        if(t>rest)t=rest;
        dep+=t;
        dfs(a+t*m,b+t*m,c,rest-t);
    }
}
bool check(ll k1,ll k2)
{
    dfs(A[0],A[1],A[2],k1);
    ll x=X,y=Y,z=Z;
    dfs(B[0],B[1],B[2],k2);
    return x==X&&y==Y&&z==Z;
}
int main()
{
    //freopen("hop.in","r",stdin);
    scanf("%lld%lld%lld",&A[0],&A[1],&A[2]);
    scanf("%lld%lld%lld",&B[0],&B[1],&B[2]);
    sort(A,A+3);sort(B,B+3);
    dfs(A[0],A[1],A[2],1e15);
    len1=dep;
    dep=0;
    dfs(B[0],B[1],B[2],1e15);
    len2=dep;
    if(!check(len1,len2)){printf("NO");return 0;}
    ll L=0,R=min(len1,len2),best=0;//二分公共祖先的深度
    while(L<=R)
    {
        ll mid=(L+R)>>1;
        if(check(len1-mid,len2-mid))best=mid,L=mid+1;
        else R=mid-1;
    }
    printf("YES\n%lld",len1+len2-best*2);
    return 0;
}
