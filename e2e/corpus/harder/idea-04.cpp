#include<bits/stdc++.h>
using namespace std;
#define ll long long
ll A,B,C;int lim;
bool dfs(ll x,ll y,ll z,int d,int la){
  if(x==A&&y==B&&z==C)return 1;
  if(d==lim)return 0;
  if(dfs(2*x-y,x,z,d+1,1)||dfs(x,z,2*z-y,d+1,1))return 1;
  if(la)return 0;//往外跳过就不回头
  if(y-x<z-y)return dfs(y,2*y-x,z,d+1,0);
  if(y-x>z-y)return dfs(x,2*y-z,y,d+1,0);
  return 0;
}
int main(){
  ll s[3],t[3];
  for(ll&i:s)cin>>i; for(ll&i:t)cin>>i;
  sort(s,s+3);sort(t,t+3);A=t[0],B=t[1],C=t[2];
  for(lim=0;lim<=20;lim++)//迭代加深
    if(dfs(s[0],s[1],s[2],0,0))return printf("YES\n%d\n",lim),0;
  puts("NO");
}
