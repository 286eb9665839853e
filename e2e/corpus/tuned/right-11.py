def get():
    x,y,z=sorted(map(int,input().split()))
    l=y-x
    r=z-y
    st=[]
    while l!=r:
        if l>r:
            k=(l-1)//r
            l-=k*r
            st.append(['L',k])
        else:
            k=(r-1)//l
            r-=k*l
            x+=k*l
            st.append(['R',k])
    return (x,l),st
ra,A=get()
rb,B=get()
if ra==rb:
    # 从根开始消掉公共部分
    while A and B and A[-1]==B[-1]:
        A.pop()
        B.pop()
    ans=sum(i[1] for i in A+B)
    if A and B and A[-1][0]==B[-1][0]:
        ans-=2*min(A[-1][1],B[-1][1])
    print('YES')
    print(ans)
else:
    print('NO')
