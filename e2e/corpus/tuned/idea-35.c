#include<stdio.h>
#define oo 999999999
int a[3],b[3],p[3],q[3];
void sw(int *x,int *y){if(*x>*y){int t=*x;*x=*y;*y=t;}}
int run(int *s,int *o,int k){
    int n=0,l=s[1]-s[0],r=s[2]-s[1],m=s[1],t;
    while(l!=r&&n<k){
        t=l<r?(r-1)/l:(l-1)/r;
        if(t>k-n)t=k-n;
        if(l<r){r-=t*l;m+=t*l;}
        else{l-=t*r;m-=t*r;}
        n+=t;
    }
    o[0]=m-l;o[1]=m;o[2]=m+r;
    return n;
}
int ok(){return p[0]==q[0]&&p[1]==q[1]&&p[2]==q[2];}
int main(){
    int n,m,l,r,mid;
    scanf("%d%d%d%d%d%d",a,a+1,a+2,b,b+1,b+2);
    sw(a,a+1);sw(a+1,a+2);sw(a,a+1);
    sw(b,b+1);sw(b+1,b+2);sw(b,b+1);
    n=run(a,p,oo);m=run(b,q,oo);
    if(!ok()){puts("NO");return 0;}
    l=0;r=n<m?n:m;
    while(l<r){
        mid=r-(r-l)/2;
        run(a,p,n-mid);run(b,q,m-mid);
        if(ok())l=mid;else r=mid-1;
    }
    printf("YES\n%d\n",n-l+m-l);
    return 0;
}
