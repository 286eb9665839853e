#include<bits/stdc++.h>
using namespace std;
long long x[3],y[3],ans;
int main()
{
	cin>>x[0]>>x[1]>>x[2]>>y[0]>>y[1]>>y[2];
	sort(x,x+3);sort(y,y+3);
	long long g=__gcd(x[1]-x[0],x[2]-x[1]);
	//每个棋子每次移动2g的倍数，比较余数 
	multiset<long long> p,q;
	for(int i=0;i<3;i++)
	{
		p.insert((x[i]%(2*g)+2*g)%(2*g));
		q.insert((y[i]%(2*g)+2*g)%(2*g));
		ans+=abs(x[i]-y[i]);
	}
	if(p!=q||g!=__gcd(y[1]-y[0],y[2]-y[1])) cout<<"NO";
	else cout<<"YES\n"<<ans/(2*g);
	return 0;
}
