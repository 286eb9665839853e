/*
 跳跳棋
 记下路径再找LCA
*/
#include<bits/stdc++.h>
using namespace std;
#define int long long
#define For(i,l,r) for(int i=l;i<=r;i++)
const int N=105;
int X[3][N],Y[3][N],Z[3][N],D[3][N],len[N],n[3];
template<class T>void read(T &x){
	x=0;int f=0;char c=getchar();
	for(;!isdigit(c);c=getchar()) f|=c=='-';
	for(;isdigit(c);c=getchar()) x=x*10+c-'0';
	if(f) x=-x;
}
void build(int o){
	int v[4];
	For(i,1,3) read(v[i]);
	sort(v+1,v+4);
	int x=v[1],y=v[2],z=v[3],m=0;
	while(1){
		m++;
		X[o][m]=x,Y[o][m]=y,Z[o][m]=z;
		int p=y-x,q=z-y;
		if(p==q) break;
		if(p<q) len[m]=(q-1)/p,x+=len[m]*p,y+=len[m]*p;
		else len[m]=(p-1)/q,y-=len[m]*q,z-=len[m]*q;
	}
	n[o]=m;
	for(int i=m-1;i>=1;i--) D[o][i]=D[o][i+1]+len[i];
}
bool eq(int i,int j){
	return X[1][i]==X[2][j]&&Y[1][i]==Y[2][j]&&Z[1][i]==Z[2][j];
}
signed main(){
	build(1);build(2);
	if(!eq(n[1],n[2])){puts("NO");return 0;}
	int h=0;
	For(i,1,n[1]) For(j,1,n[2])
		if(eq(i,j)) h=max(h,D[1][i]);
	printf("YES\n%lld\n",D[1][1]+D[2][1]-2*h);
	return 0;
}
