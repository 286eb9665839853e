#include<cstdio>
#include<cctype>
#include<algorithm>
#define re register
#define il inline
typedef long long ll;
template<class T>il void rd(T &x){
	x=0;bool neg=0;int c=getchar();
	for(;!isdigit(c);c=getchar())neg|=c=='-';
	for(;isdigit(c);c=getchar())x=(x<<3)+(x<<1)+(c^48);
	if(neg)x=-x;
}
void wr(ll x){
	if(x>9)wr(x/10);
	putchar(x%10+48);
}
ll f[2][105][3],h[2][105];//每个拐点的状态和已走步数
int n[2];
il void build(int o){
	ll t[3];
	rd(t[0]),rd(t[1]),rd(t[2]);
	std::sort(t,t+3);
	for(re int i=0;;++i){
		for(re int j=0;j<3;++j)f[o][i][j]=t[j];
		ll u=t[1]-t[0],v=t[2]-t[1],k;
		if(u==v){n[o]=i;break;}
		if(u<v)k=(v-1)/u,t[0]+=k*u,t[1]+=k*u;
		else k=(u-1)/v,t[1]-=k*v,t[2]-=k*v;
		h[o][i+1]=h[o][i]+k;
	}
}
il ll on(ll *p,int o){//p在o的链上的位置，不在返回-1
	for(re int i=0;i<=n[o];++i){
		ll *q=f[o][i],u=q[1]-q[0],v=q[2]-q[1];
		if(u<=v&&p[2]==q[2]&&p[1]-p[0]==u&&p[0]>=q[0]&&(p[0]-q[0])%u==0)
			return h[o][i]+(p[0]-q[0])/u;
		if(u>v&&p[0]==q[0]&&p[2]-p[1]==v&&p[2]<=q[2]&&(q[2]-p[2])%v==0)
			return h[o][i]+(q[2]-p[2])/v;
	}
	return -1;
}
int main(){
	build(0),build(1);
	ll ans=1e18;
	for(re int o=0;o<2;++o)
		for(re int i=0;i<=n[o];++i){
			ll w=on(f[o][i],o^1);
			if(~w)ans=std::min(ans,w+h[o][i]);
		}
	if(ans==(ll)1e18)puts("NO");
	else puts("YES"),wr(ans);
	return 0;
}
