#include<iostream>
#include<cstdio>
#include<cstring>
#include<algorithm>
#define re register
#define INF 2147483647
using namespace std;
int a[4],b[4],ra[4],rb[4],da,db;
void Up(int x,int y,int z,int k,int o[],int &d){
	int p=y-x,q=z-y;
	if(p==q||!k){o[1]=x;o[2]=y;o[3]=z;return;}
	if(p>q){
		int t=(p-1)/q;if(t>k)t=k;
		d+=t;Up(x,y-t*q,z-t*q,k-t,o,d);
	}else{
		int t=(q-1)/p;if(t>k)t=k;
		d+=t;Up(x+t*p,y+t*p,z,k-t,o,d);
	}
}
bool ok(){return ra[1]==rb[1]&&ra[2]==rb[2]&&ra[3]==rb[3];}
int main(){
	scanf("%d%d%d",&a[1],&a[2],&a[3]);
	scanf("%d%d%d",&b[1],&b[2],&b[3]);
	sort(a+1,a+4);sort(b+1,b+4);
	Up(a[1],a[2],a[3],INF,ra,da);
	Up(b[1],b[2],b[3],INF,rb,db);
	if(!ok()){printf("NO");return 0;}
	if(da<db){
		for(int i=1;i<=3;i++)swap(a[i],b[i]);
		swap(da,db);
	}
	int c=da-db,no=0;
	Up(a[1],a[2],a[3],c,a,no);//先跳到同一深度
	int l=0,r=db,res=0;
	while(l<=r){
		int mid=l+(r-l)/2;no=0;
		Up(a[1],a[2],a[3],mid,ra,no);no=0;
		Up(b[1],b[2],b[3],mid,rb,no);
		if(ok())res=mid,r=mid-1;
		else l=mid+1;
	}
	printf("YES\n%lld",2LL*res+c);
	return 0;
}
