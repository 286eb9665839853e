#include<cstdio>
#include<algorithm>
using namespace std;
long long a[3],b[3],ans;
long long gu(long long *x){return llabs(x[0]-b[0])+llabs(x[1]-b[1])+llabs(x[2]-b[2]);}
int main()
{
	for(int i=0;i<3;i++)scanf("%lld",a+i);
	for(int i=0;i<3;i++)scanf("%lld",b+i);
	sort(a,a+3);sort(b,b+3);
	while(gu(a))//贪心：每次选离目标最近的跳法 
	{
		long long x=a[0],y=a[1],z=a[2];
		long long c[3][3]={{2*x-y,x,z},{x,z,2*z-y},{x,y,z}};
		if(y-x<z-y)c[2][0]=y,c[2][1]=2*y-x;
		if(y-x>z-y)c[2][1]=2*y-z,c[2][2]=y;
		int k=0;
		for(int i=1;i<3;i++)if(gu(c[i])<gu(c[k]))k=i;
		if(gu(c[k])>=gu(a)){puts("NO");return 0;}
		copy(c[k],c[k]+3,a);ans++;
	}
	printf("YES\n%lld\n",ans);
}
