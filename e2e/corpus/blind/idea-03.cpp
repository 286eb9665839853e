#include <cstdio>
#include <algorithm>
using namespace std;
struct T{
	long long x,y,z;
	void rd(){
		scanf("%lld%lld%lld",&x,&y,&z);
		if(x>y)swap(x,y); if(y>z)swap(y,z); if(x>y)swap(x,y);
	}
	bool fa(){//跳到父亲
		long long t;
		if(y-x==z-y)return 0;
		if(y-x<z-y)t=2*y-x,x=y,y=t;
		else t=2*y-z,z=y,y=t;
		return 1;
	}
}a,b,c,d;
bool df(T p,T q){return p.x!=q.x||p.y!=q.y||p.z!=q.z;}
long long n,m,ans;
int main(){
	a.rd();b.rd();c=a;d=b;
	while(c.fa())n++;
	while(d.fa())m++;
	if(df(c,d)){puts("NO");return 0;}
	while(n>m)a.fa(),n--,ans++;
	while(m>n)b.fa(),m--,ans++;
	while(df(a,b))a.fa(),b.fa(),ans+=2;
	printf("YES\n%lld\n",ans);
}
