#include<bits/stdc++.h>
#define ll long long
#define re register
#define il inline
using namespace std;
struct P{ll p,l,r;}A,B;//中间点 左距离 右距离
il bool operator==(P a,P b){return a.p==b.p&&a.l==b.l&&a.r==b.r;}
il P rd(){ll t[4];scanf("%lld%lld%lld",t+1,t+2,t+3);sort(t+1,t+4);return (P){t[2],t[2]-t[1],t[3]-t[2]};}
ll dep(ll a,ll b){
	if(a<b)swap(a,b);
	if(a%b==0)return a/b-1;
	return a/b+dep(b,a%b);
}
P fa(P a,ll k){
	for(ll t;k&&a.l!=a.r;k-=t){
		if(a.l>a.r)t=min(k,(a.l-1)/a.r),a.l-=t*a.r,a.p-=t*a.r;
		else t=min(k,(a.r-1)/a.l),a.r-=t*a.l,a.p+=t*a.l;
	}
	return a;
}
int main(){
	A=rd();B=rd();
	ll x=dep(A.l,A.r),y=dep(B.l,B.r);
	if(!(fa(A,x)==fa(B,y)))return puts("NO"),0;
	puts("YES");
	if(x<y)swap(x,y),swap(A,B);
	A=fa(A,x-y);
	if(A==B)return printf("%lld\n",x-y),0;
	ll l=0,r=y;
	while(l+1<r){
		ll m=l+r>>1;
		fa(A,m)==fa(B,m)?r=m:l=m;
	}
	printf("%lld\n",x-y+r*2);
	return 0;
}
