#include<bits/stdc++.h>
using namespace std;
struct node{
    long long a,b,c;
    bool operator<(const node&o)const{return tie(a,b,c)<tie(o.a,o.b,o.c);}
};
map<node,int> vis;
node get(){
    long long t[3];
    cin>>t[0]>>t[1]>>t[2];
    sort(t,t+3);
    return {t[0],t[1],t[2]};
}
bool father(node &u){
    if(u.b-u.a==u.c-u.b) return false;
    if(u.b-u.a<u.c-u.b) u={u.b,2*u.b-u.a,u.c};
    else u={u.a,2*u.b-u.c,u.b};
    return true;
}
int main(){
    node s=get(),t=get();
    int d=0;
    do vis[s]=d++; while(father(s)); //标记所有祖先
    d=0;
    do{
        if(vis.count(t)){printf("YES\n%d\n",d+vis[t]);return 0;}
        d++;
    }while(father(t));
    puts("NO");
    return 0;
}
