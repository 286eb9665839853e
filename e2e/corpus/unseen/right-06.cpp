#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define all(v) v.begin(),v.end()
typedef array<ll,3> arr;
template<class T>inline void rd(T&x){
	x=0;int c=getchar();bool neg=false;
	for(;!isdigit(c);c=getchar())neg|=c=='-';
	for(;isdigit(c);c=getchar())x=(x<<3)+(x<<1)+(c^48);
	if(neg)x=-x;
}
arr s,t;
ll room(arr u){ // 这条链还能跳几步
	ll p=u[1]-u[0],q=u[2]-u[1];
	if(p>q)swap(p,q);
	return (q-1)/p;
}
arr go(arr u,ll k){
	ll p=u[1]-u[0],q=u[2]-u[1];
	if(p<q)u[0]+=p*k,u[1]+=p*k;
	else u[1]-=q*k,u[2]-=q*k;
	return u;
}
int main(){
	for(auto&i:s)rd(i);
	for(auto&i:t)rd(i);
	sort(all(s));
	sort(all(t));
	ll res=0;
	// 类似树剖, 每次跳链顶跨度大的那个
	while(s!=t){
		arr u=go(s,room(s)),v=go(t,room(t));
		if(u==v&&(s[1]-s[0]<s[2]-s[1])==(t[1]-t[0]<t[2]-t[1])){ // 同一条链
			res+=llabs(room(s)-room(t));
			break;
		}
		if(make_pair(u[2]-u[0],room(s))<make_pair(v[2]-v[0],room(t)))swap(s,t);
		ll k=room(s);
		if(k==0){puts("NO");return 0;}
		s=go(s,k);
		res+=k;
	}
	puts("YES");
	cout<<res<<'\n';
	return 0;
}
