import sys
def up(s,k):
    a,b,c=s
    n=0
    while n<k and b-a!=c-b:
        p=b-a;q=c-b
        if p<q:
            t=min((q-1)//p,k-n)
            a+=t*p;b+=t*p
        else:
            t=min((p-1)//q,k-n)
            b,c=b-t*q,c-t*q
        n+=t
    return (a,b,c),n

A=sorted(map(int,input().split()))
B=sorted(map(int,input().split()))
ra,da=up(A,10**18)
rb,db=up(B,10**18)
if ra!=rb:
    print("NO")
    sys.exit()
if da>db:
    A,B=B,A
    da,db=db,da
B=up(B,db-da)[0]
l,r=-1,da   # l不行 r行
while r-l>1:
    m=(l+r)//2
    if up(A,m)[0]==up(B,m)[0]: r=m
    else: l=m
print("YES")
print(db-da+r*2)
