#include<cstdio>
#include<algorithm>
#define L long long
using namespace std;
L a[3],b[3];
//m是中间棋子 p,q是左右间距
L rt(L m,L p,L q,L&g){
	if(p==q)return g=p,m;
	if(p<q){L k=(q-1)/p;return rt(m+k*p,p,q-k*p,g);}
	L k=(p-1)/q;return rt(m-k*q,p-k*q,q,g);
}
L f(L p,L q,L u,L v){
	if(p==u&&q==v)return 0;
	if(make_pair(min(p,q),p+q)<make_pair(min(u,v),u+v))return f(u,v,p,q);
	if(p>q)return f(q,p,v,u);
	if(p==u&&(q-v)%p==0)return (q-v)/p;//在同一条链上
	L k=(q-1)/p;
	return k+f(p,q-k*p,u,v);
}
int main(){
	scanf("%lld%lld%lld%lld%lld%lld",a,a+1,a+2,b,b+1,b+2);
	sort(a,a+3),sort(b,b+3);
	L p=a[1]-a[0],q=a[2]-a[1],u=b[1]-b[0],v=b[2]-b[1],g,h;
	L x=rt(a[1],p,q,g),y=rt(b[1],u,v,h);
	if(x!=y||g!=h)puts("NO");
	else printf("YES\n%lld\n",f(p,q,u,v));
}
