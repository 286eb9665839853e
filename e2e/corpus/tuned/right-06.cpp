#include<bits/stdc++.h>
#define F(i,n) for(int i=0;i<n;++i)
using namespace std;
typedef long long LL;
typedef array<LL,3> T;
T s,e;
LL ans;
LL len(T u){//这条重链还能跳几步
	LL p=u[1]-u[0],q=u[2]-u[1];
	return (max(p,q)-1)/min(p,q);
}
T mv(T u,LL k){
	LL p=u[1]-u[0],q=u[2]-u[1];
	if(p<q)u[0]+=k*p,u[1]+=k*p;
	else u[1]-=k*q,u[2]-=k*q;
	return u;
}
T top(T u){return mv(u,len(u));}
LL dep(T u){return len(u)?dep(top(u))+len(u):0;}
T rt(T u){return len(u)?rt(top(u)):u;}
int dir(T u){return u[1]-u[0]<u[2]-u[1];}
int main(){
	F(i,3)cin>>s[i];
	F(i,3)cin>>e[i];
	sort(s.begin(),s.end());
	sort(e.begin(),e.end());
	if(rt(s)!=rt(e)){cout<<"NO"<<endl;return 0;}
	while(s!=e){//类似树剖
		if(top(s)==top(e)&&dir(s)==dir(e)){
			ans+=llabs(len(s)-len(e));
			break;
		}
		if(!len(s)||(len(e)&&dep(top(s))<dep(top(e))))swap(s,e);
		ans+=len(s);
		s=top(s);
	}
	cout<<"YES"<<endl<<ans<<endl;
	return 0;
}
