#include<bits/stdc++.h>
using namespace std;
typedef long long ll;
typedef array<ll,3> T;
map<T,int> d;
queue<T> q;
void add(ll a,ll b,ll c,int w){
	T u={a,b,c};
	if(d.count(u))return;
	d[u]=w;q.push(u);
}
int main(){
	T s,t;
	cin>>s[0]>>s[1]>>s[2]>>t[0]>>t[1]>>t[2];
	sort(s.begin(),s.end());sort(t.begin(),t.end());
	add(s[0],s[1],s[2],0);
	while(!q.empty()&&d.size()<300000){//搜不到就当无解
		T u=q.front();q.pop();
		int w=d[u];
		if(u==t){cout<<"YES\n"<<w<<endl;return 0;}
		ll a=u[0],b=u[1],c=u[2];
		add(2*a-b,a,c,w+1);
		add(a,c,2*c-b,w+1);
		if(b-a<c-b)add(b,2*b-a,c,w+1);
		if(b-a>c-b)add(a,2*b-c,b,w+1);
	}
	cout<<"NO"<<endl;
	return 0;
}
