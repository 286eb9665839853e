import sys
data=[int(i) for i in sys.stdin.read().split()]
def lujing(v):
    v.sort()
    m=v[1];p=v[1]-v[0];q=v[2]-v[1]
    st=[]
    while p!=q:
        if p>q:
            n,p=divmod(p,q)
            if p==0: n-=1;p=q
            m-=n*q
            st.append(['L',n])
        else:
            n,q=divmod(q,p)
            if q==0: n-=1;q=p
            m+=n*p
            st.append(['R',n])
    return (m,p),st
g1,A=lujing(data[:3])
g2,B=lujing(data[3:6])
if g1!=g2:
    print('NO')
    sys.exit(0)
#把公共的部分消掉
while A and B and A[-1]==B[-1]:
    A.pop();B.pop()
ans=sum(i[1] for i in A+B)
if A and B and A[-1][0]==B[-1][0]:
    ans-=2*min(A[-1][1],B[-1][1])
print('YES')
print(ans)
