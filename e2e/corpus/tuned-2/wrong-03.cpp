#include<bits/stdc++.h>
using namespace std;
#define LL long long
#define V vector<LL>
const LL oo=1e15;
V rd(){V v(3);for(int i=0;i<3;i++)cin>>v[i];sort(v.begin(),v.end());return v;}
pair<V,LL> anc(V v,LL k){
	LL s=0;
	for(;s<k;){
		LL a=v[1]-v[0],b=v[2]-v[1];
		if(a==b)break;
		LL t=(max(a,b)-1)/min(a,b);
		if(t>k-s)t=k-s;
		if(a<b)v={v[0]+a*t,v[1]+a*t,v[2]};
		else v={v[0],v[1]-b*t,v[2]-b*t};
		s+=t;
	}
	return make_pair(v,s);
}
int main(){
	V u=rd();
	V v=rd();
	auto ru=anc(u,oo),rv=anc(v,oo);
	if(ru.first!=rv.first){cout<<"NO"<<endl;exit(0);}
	LL du=ru.second,dv=rv.second;
	if(du<dv)swap(u,v),swap(du,dv);
	u=anc(u,du-dv).first;
	LL res=du-dv;
	/* 和树上倍增求LCA一样 */
	if(u!=v){
		for(int j=20;~j;j--){
			V p=anc(u,1<<j).first,q=anc(v,1<<j).first;
			if(p!=q)u=p,v=q,res+=1LL<<(j+1);
		}
		res+=2;
	}
	cout<<"YES"<<endl;
	cout<<res<<endl;
}
