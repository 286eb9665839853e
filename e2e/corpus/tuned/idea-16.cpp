#include<iostream>
#include<algorithm>
#include<vector>
#define FOR(i,l,r) for(int i=l;i<=r;++i)
using namespace std;
const int MAX=1<<30;
vector<int> s(3),t(3);
int num;
vector<int> F(vector<int> v,int k)
{
	num=k;
	while(k>0)
	{
		int d=v[1]-v[0],e=v[2]-v[1];
		if(d==e)break;
		int c=min((max(d,e)-1)/min(d,e),k);
		if(d>e){v[1]-=c*e;v[2]-=c*e;}
		else{v[0]+=c*d;v[1]+=c*d;}
		k-=c;
	}
	num-=k;
	return v;
}
int main()
{
	FOR(i,0,2)cin>>s[i];
	FOR(i,0,2)cin>>t[i];
	sort(s.begin(),s.end());sort(t.begin(),t.end());
	if(F(s,MAX)!=F(t,MAX)){cout<<"NO"<<endl;return 0;}
	F(s,MAX);int hs=num;
	F(t,MAX);int ht=num;
	if(hs<ht)s.swap(t),swap(hs,ht);
	s=F(s,hs-ht);
	int l=0,r=MAX,res=0;
	while(l<=r)
	{
		int mid=l+(r-l)/2;
		if(F(s,mid)==F(t,mid))res=mid,r=mid-1;
		else l=mid+1;
	}
	cout<<"YES"<<endl<<hs-ht+2*res<<endl;
	return 0;
}
