import sys
def chain(t):
    a,b,c=sorted(t)
    res=[]
    d=0
    while b-a!=c-b:
        p,q=b-a,c-b
        if p<q:
            k=(q-1)//p
            res.append((('R',p,q%p),d,k))
            a+=k*p;b+=k*p
        else:
            k=(p-1)//q
            res.append((('L',q,p%q),d,k))
            b-=k*q;c-=k*q
        d+=k
    return (a,b,c),d,res

s=list(map(int,sys.stdin.read().split()))
r1,n1,c1=chain(s[:3])
r2,n2,c2=chain(s[3:6])
if r1!=r2:
    print("NO")
else:
    ans=n1+n2
    # 像树剖一样找同一条链
    for u,du,ku in c1:
        for v,dv,kv in c2:
            if u==v:
                ans=min(ans,du+dv+abs(ku-kv))
    print("YES")
    print(ans)
