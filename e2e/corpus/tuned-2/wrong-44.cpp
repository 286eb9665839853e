#include<bits/stdc++.h>
#define int long long
using namespace std;
const int inf=1e18;
struct node{
	int a[4];
}s,t;
int dep;
node go(node p,int k)//向上跳k步
{
	int t1=p.a[2]-p.a[1],t2=p.a[3]-p.a[2];
	if(t1==t2) return p;
	if(t1<t2){
		int c=min(k,(t2-1)/t1);
		k-=c;dep+=c;
		p.a[1]+=c*t1;p.a[2]+=c*t1;
	}
	else{
		int c=min(k,(t1-1)/t2);
		k-=c;dep+=c;
		p.a[2]-=c*t2;p.a[3]-=c*t2;
	}
	if(k) return go(p,k);
	return p;
}
bool operator!=(node x,node y){
	for(int i=1;i<=3;i++) if(x.a[i]!=y.a[i]) return 1;
	return 0;
}
signed main()
{
	for(int i=1;i<=3;i++) cin>>s.a[i];
	for(int i=1;i<=3;i++) cin>>t.a[i];
	sort(s.a+1,s.a+4);
	sort(t.a+1,t.a+4);
	node r1=go(s,inf);int d1=dep;
	dep=0;
	node r2=go(t,inf);int d2=dep;
	if(r1!=r2){puts("NO");return 0;}
	int l=0,r=max(d1,d2);
	while(l<=r){
		int mid=(l+r)>>1;
		if(go(s,mid)!=go(t,mid)) l=mid+1;
		else r=mid-1;
	}
	puts("YES");
	cout<<min(l,d1)+min(l,d2)<<endl;
	return 0;
}
