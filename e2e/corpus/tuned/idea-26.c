#include<stdio.h>
long long s[2][3];
long long solve(long long *a)
{
	long long t,n=0;
	int i,j;
	for(i=0;i<3;i++)scanf("%lld",&a[i]);
	for(i=0;i<3;i++)
		for(j=i+1;j<3;j++)
			if(a[i]>a[j]){t=a[i];a[i]=a[j];a[j]=t;}
	while(a[0]+a[2]!=a[1]*2)
	{
		long long x=a[1]-a[0],y=a[2]-a[1];
		if(x<y){t=(y-1)/x;a[0]+=t*x;a[1]+=t*x;}
		else{t=(x-1)/y;a[1]-=t*y;a[2]-=t*y;}
		n+=t;
	}
	return n;
}
int main()
{
	long long n=solve(s[0]);
	long long m=solve(s[1]);
	if(s[0][0]==s[1][0]&&s[0][1]==s[1][1])
		printf("YES\n%lld\n",n+m);
	else
		printf("NO\n");
	return 0;
}
