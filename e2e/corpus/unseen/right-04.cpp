#include<bits/stdc++.h>
#define pb push_back
#define fi first
#define se second
using namespace std;
using ll=long long;
ll p[2][3],dep[2];
int n[2],dir[2][105];
ll len[2][105];
/*
把到根的路径压成若干段 (方向,长度)
然后从根开始求公共前缀
*/
void work(int o){
	ll *v=p[o];
	sort(v,v+3);
	for(;;){
		ll l=v[1]-v[0],r=v[2]-v[1];
		if(l==r) break;
		ll k=(max(l,r)-1)/min(l,r);
		if(l<r) v[0]+=k*l,v[1]+=k*l;
		else v[1]-=k*r,v[2]-=k*r;
		++n[o];
		dir[o][n[o]]=l<r;
		len[o][n[o]]=k;
		dep[o]+=k;
	}
}
int main(){
	for(int o=0;o<2;o++){
		for(int i=0;i<3;i++) scanf("%lld",p[o]+i);
		work(o);
	}
	for(int i=0;i<3;i++) if(p[0][i]!=p[1][i]){printf("NO");return 0;}
	ll same=0;
	for(int i=n[0],j=n[1];i&&j;i--,j--){
		if(dir[0][i]!=dir[1][j]) break;
		same+=min(len[0][i],len[1][j]);
		if(len[0][i]!=len[1][j]) break;
	}
	printf("YES\n%lld",dep[0]+dep[1]-2*same);
}
