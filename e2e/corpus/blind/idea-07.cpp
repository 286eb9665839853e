#include<bits/stdc++.h>
#define int long long
#define mt make_tuple
using namespace std;
map<tuple<int,int,int>,int> mp;
int w[3],ans=-1;
void sol(int op){
	cin>>w[0]>>w[1]>>w[2];sort(w,w+3);
	int a=w[0],b=w[1],c=w[2],s=0;
	while(1){
		if(!op)mp[mt(a,b,c)]=s;//标记祖先
		else if(mp.count(mt(a,b,c))){ans=s+mp[mt(a,b,c)];return;}
		int l=b-a,r=c-b;
		if(l==r)return;
		if(l<r){int k=(r-1)/l;s+=k,a+=k*l,b+=k*l;}
		else{int k=(l-1)/r;s+=k,b-=k*r,c-=k*r;}
	}
}
signed main(){
	sol(0);sol(1);
	if(~ans)cout<<"YES\n"<<ans<<'\n';
	else cout<<"NO\n";
	return 0;
}
