#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef vector<ll> V;
map<V,int> d;
queue<V> q;
V s(3),t(3);
void add(ll a,ll b,ll c,int w){
	V v={a,b,c};
	sort(v.begin(),v.end());
	if(!d.count(v))d[v]=w,q.push(v);
}
int main(){
	cin>>s[0]>>s[1]>>s[2]>>t[0]>>t[1]>>t[2];
	sort(t.begin(),t.end());
	add(s[0],s[1],s[2],0);
	while(!q.empty()&&d.size()<100000){
		V u=q.front();q.pop();
		int w=d[u];
		if(u==t){cout<<"YES\n"<<w;return 0;}
		ll a=u[0],b=u[1],c=u[2];
		add(2*a-b,a,c,w+1);
		add(a,c,2*c-b,w+1);
		if(b-a<c-b)add(b,2*b-a,c,w+1);
		if(b-a>c-b)add(a,2*b-c,b,w+1);
	}
	cout<<"NO";
}
