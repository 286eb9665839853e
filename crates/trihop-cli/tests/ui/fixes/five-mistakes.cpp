// test => Wrong answer
#include<bits/stdc++.h>
using namespace std;
const int INF=1e9;
struct node{int x,y,z;}A,B;
int a[5],b[5],cnt;
bool eq(node p,node q){return p.x==q.x&&p.y==q.y&&p.z==q.z;}
node up(node t,int k){//向上跳k步
	cnt=0;
	while(k){
		int d1=t.y-t.x,d2=t.z-t.y;
		if(d1==d2) break;
		if(d1<d2){
			int s=min(k,d2/d1);
			t.x+=s*d1;t.y+=s*d1;k-=s;cnt+=s;
		}
		else{
			int s=min(k,d1/d2);
			t.y-=s*d2;t.z-=s*d2;k-=s;cnt+=s;
		}
	}
	return t;
}
int main(){
	for(int i=1;i<=3;i++)cin>>a[i];
	for(int i=1;i<=3;i++)cin>>b[i];
	sort(a+1,a+3);sort(b+1,b+3);
	A={a[1],a[2],a[3]};B={b[1],b[2],b[3]};
	node r1=up(A,INF);int da=cnt;
	node r2=up(B,INF);int db=cnt;
	if(!eq(r1,r2)){puts("NO");return 0;}
	if(da<db){swap(A,B);swap(da,db);}
	int ans=da-db;
	A=up(A,ans);
	int l=1,r=db;
	while(l<r){
		int mid=(l+r)/2;
		if(eq(up(A,mid),up(B,mid)))r=mid;
		else l=mid+1;
	}
	puts("YES");
	cout<<ans+l*2<<endl;
	return 0;
}
