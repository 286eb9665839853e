def up(s,k):
    a,b,c=s
    n=0
    while n<k and b-a!=c-b:
        p,q=b-a,c-b
        if p<q:
            t=min((q-1)//p,k-n)
            a+=t*p;b+=t*p
        else:
            t=min((p-1)//q,k-n)
            b-=t*q;c-=t*q
        n+=t
    return (a,b,c),n

s=sorted(map(int,input().split()))
e=sorted(map(int,input().split()))
r1,d1=up(s,10**10)
r2,d2=up(e,10**10)
if r1!=r2:
    print("NO")
else:
    if d1<d2:
        s,e=e,s
        d1,d2=d2,d1
    s=up(s,d1-d2)[0]
    l,r=0,d2
    while l<r: # 二分
        m=(l+r)//2
        if up(s,m)[0]==up(e,m)[0]:r=m
        else:l=m+1
    print("YES")
    print(d1-d2+2*l)
