#include<cstdio>
#include<map>
#include<algorithm>
using namespace std;
struct st{
    long long a,b,c;
    bool operator<(const st&o)const{
        if(a!=o.a)return a<o.a;
        if(b!=o.b)return b<o.b;
        return c<o.c;
    }
};
map<st,long long> vis;
st rd(){
    long long t[3];
    scanf("%lld%lld%lld",t,t+1,t+2);
    sort(t,t+3);
    return st{t[0],t[1],t[2]};
}
bool fa(st&s){
    if(s.b-s.a==s.c-s.b)return false;
    if(s.b-s.a<s.c-s.b)s=st{s.b,2*s.b-s.a,s.c};
    else s=st{s.a,2*s.b-s.c,s.b};
    return true;
}
int main(){
    st s=rd(),t=rd();
    long long n=0;
    do vis[s]=n++; while(fa(s));//标记所有祖先
    n=0;
    do{
        if(vis.count(t)){printf("YES\n%lld\n",n+vis[t]);return 0;}
        n++;
    }while(fa(t));
    puts("NO");
    return 0;
}
