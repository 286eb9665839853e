#include<bits/stdc++.h>
#define int long long
using namespace std;
int a[3],b[3];
// 一定是一直往里跳或一直往外跳，往外跳就反过来做
int go(int *s,int *t){
	int x=s[0],y=s[1],z=s[2],n=0;
	while(z-x>t[2]-t[0]&&y-x!=z-y){
		int d=min(y-x,z-y),k=min((z-x-d-1)/d,(z-x-t[2]+t[0]+d-1)/d);
		if(y-x==d)x+=k*d,y+=k*d;
		else y-=k*d,z-=k*d;
		n+=k;
	}
	return x==t[0]&&y==t[1]&&z==t[2]?n:-1;
}
signed main(){
	cin>>a[0]>>a[1]>>a[2]>>b[0]>>b[1]>>b[2];
	sort(a,a+3);sort(b,b+3);
	int r=max(go(a,b),go(b,a));
	if(r<0)cout<<"NO\n";
	else cout<<"YES\n"<<r<<"\n";
}
