#include<cstdio>
#include<algorithm>
using namespace std;
const int inf=1e9;
struct zt{int a[3];}S,T;
int sum;
zt cal(zt u,int k){
	sum=0;
	for(;k;){
		int x=u.a[1]-u.a[0],y=u.a[2]-u.a[1],t;
		if(x==y)break;
		if(x<y)t=min(k,(y-1)/x),u.a[0]+=t*x,u.a[1]+=t*x;
		else t=min(k,(x-1)/y),u.a[1]-=t*y,u.a[2]-=t*y;
		k-=t;sum+=t;
	}
	return u;
}
bool operator==(zt x,zt y){return equal(x.a,x.a+3,y.a);}
int main(){
	for(int i=0;i<3;i++)scanf("%d",S.a+i);
	for(int i=0;i<3;i++)scanf("%d",T.a+i);
	sort(S.a,S.a+3);sort(T.a,T.a+3);
	zt p=cal(S,inf);int d1=sum;
	zt q=cal(T,inf);int d2=sum;
	if(!(p==q))return puts("NO"),0;
	if(d1>d2)swap(d1,d2),swap(S,T);
	T=cal(T,d2-d1);
	int l=0,r=d1;
	while(l<r){
		int mid=(l+r)>>1;
		if(cal(S,mid)==cal(T,mid))r=mid;
		else l=mid+1;
	}
	printf("YES\n%d\n",d2-d1+l*2);
}
