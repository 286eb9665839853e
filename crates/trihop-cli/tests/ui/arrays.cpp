#include<bits/stdc++.h>
using namespace std;
#define ll long long
ll a[5],b[5],ta[5],tb[5];
ll go(ll *t,ll lim){//往中间跳 最多lim步
	ll s=0;
	while(s<lim){
		ll d1=t[2]-t[1],d2=t[3]-t[2];
		if(d1==d2)break;
		if(d1<d2){ll k=min((d2-1)/d1,lim-s);t[1]+=k*d1;t[2]+=k*d1;s+=k;}
		else{ll k=min((d1-1)/d2,lim-s);t[2]-=k*d2;t[3]-=k*d2;s+=k;}
	}
	return s;
}
bool same(ll *x,ll *y){return x[1]==y[1]&&x[2]==y[2]&&x[3]==y[3];}
int main(){
	for(int i=1;i<=3;i++)cin>>a[i];
	for(int i=1;i<=3;i++)cin>>b[i];
	sort(a+1,a+4);sort(b+1,b+4);
	for(int i=1;i<=3;i++)ta[i]=a[i],tb[i]=b[i];
	ll s1=go(ta,1e18),s2=go(tb,1e18);
	if(!same(ta,tb)){puts("NO");return 0;}
	ll ans=abs(s1-s2);
	if(s1>s2)go(a,ans);else go(b,ans);
	ll l=0,r=min(s1,s2);
	while(l<r){
		ll mid=(l+r)/2;
		for(int i=1;i<=3;i++)ta[i]=a[i],tb[i]=b[i];
		go(ta,mid);go(tb,mid);
		if(same(ta,tb))r=mid;else l=mid+1;
	}
	ans+=2*l;
	puts("YES");
	cout<<ans;
	return 0;
}
