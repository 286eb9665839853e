#include<bits/stdc++.h>
#define int long long
using namespace std;
const int inf=1e18;
int a[5],b[5],p[5],q[5];
int up(int *s,int k,int *t)//向上跳k步,返回实际步数
{
	int x=s[1],y=s[2],z=s[3],cnt=0;
	while(k>0)
	{
		int d1=y-x,d2=z-y;
		if(d1==d2) break;
		if(d1<d2)
		{
			x+=d1;y+=d1;
			k--;cnt++;
		}
		else
		{
			y-=d2;z-=d2;
			k--;cnt++;
		}
	}
	t[1]=x;t[2]=y;t[3]=z;
	return cnt;
}
bool same()
{
	for(int i=1;i<=3;i++) if(p[i]!=q[i]) return 0;
	return 1;
}
signed main()
{
	for(int i=1;i<=3;i++) cin>>a[i];
	for(int i=1;i<=3;i++) cin>>b[i];
	sort(a+1,a+4);
	sort(b+1,b+4);
	int da=up(a,inf,p),db=up(b,inf,q);
	if(!same())
	{
		puts("NO");
		return 0;
	}
	if(da<db)
	{
		swap(da,db);
		for(int i=1;i<=3;i++) swap(a[i],b[i]);
	}
	up(a,da-db,a);
	int l=0,r=db;
	while(l<r)//二分LCA
	{
		int mid=(l+r)>>1;
		up(a,mid,p);up(b,mid,q);
		if(same()) r=mid;
		else l=mid+1;
	}
	puts("YES");
	cout<<da-db+2*l<<endl;
	return 0;
}
