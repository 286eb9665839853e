#include<cstdio>
#include<algorithm>
#include<iostream>
using namespace std;
#define ll long long
struct S{ll m,l,r,dep;}u,v;//m中间的棋子 l,r左右间距 
S rd(){
	ll a,b,c;cin>>a>>b>>c;
	ll lo=min(a,min(b,c)),hi=max(a,max(b,c));
	S t;t.m=a+b+c-lo-hi;t.l=t.m-lo;t.r=hi-t.m;t.dep=0;
	return t;
}
ll len(S t){return t.l<t.r?(t.r-1)/t.l:(t.l-1)/t.r;}
void go(S &t,ll k){
	if(t.l<t.r) t.m+=k*t.l,t.r-=k*t.l;
	else t.m-=k*t.r,t.l-=k*t.r;
	t.dep-=k;
}
S top(S t){go(t,len(t));return t;}
bool operator==(S a,S b){return a.m==b.m&&a.l==b.l&&a.r==b.r;}
int main(){
	u=rd();v=rd();
	S p=u,q=v;
	while(p.l!=p.r)p=top(p);
	while(q.l!=q.r)q=top(q);
	if(!(p==q)){
		printf("NO\n");
		return 0;
	}
	u.dep=-p.dep;v.dep=-q.dep;
	ll ans=0;
	//类似树剖，每次跳链顶深的 
	while(!(u==v)){
		p=top(u),q=top(v);
		if(p==q&&(u.l<u.r)==(v.l<v.r)){
			ans+=llabs(u.dep-v.dep);
			break;
		}
		if(p.dep<q.dep||(p.dep==q.dep&&u.dep<v.dep))swap(u,v),swap(p,q);
		ans+=u.dep-p.dep;
		u=p;
	}
	printf("YES\n%lld\n",ans);
}
