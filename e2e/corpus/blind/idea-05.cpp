#include<bits/stdc++.h>
using namespace std;
long long p[4],q[4];
long long gen(long long a[])
{
	long long s=0;
	sort(a+1,a+4);
	while(a[2]-a[1]!=a[3]-a[2])
	{
		long long x=a[2]-a[1],y=a[3]-a[2],k;
		if(x<y) k=(y-1)/x,a[1]+=k*x,a[2]+=k*x;
		else k=(x-1)/y,a[2]-=k*y,a[3]-=k*y;
		s+=k;
	}
	return s;
}
int main()
{
	for(int i=1;i<=3;i++) cin>>p[i];
	for(int i=1;i<=3;i++) cin>>q[i];
	long long s1=gen(p),s2=gen(q);//操作可逆
	if(p[1]==q[1]&&p[2]==q[2]&&p[3]==q[3]) cout<<"YES"<<endl<<s1+s2;
	else cout<<"NO";
	return 0;
}
