import sys
# 辗转相除，记下每一段往哪边跳了几次
def work(x,y,z):
    l=y-x;r=z-y
    if l==r:
        return [x,y,z],[]
    if l>r:
        k=(l-1)//r
        root,road=work(x,y-k*r,z-k*r)
        road.append(('L',k))
    else:
        k=(r-1)//l
        root,road=work(x+k*l,y+k*l,z)
        road.append(('R',k))
    return root,road

def main():
    data=[int(i) for i in sys.stdin.read().split()]
    A=data[:3];B=data[3:6]
    B.sort()
    ra,pa=work(*A)
    rb,pb=work(*B)
    if ra!=rb:
        print('NO')
        return
    same=0
    for (c1,k1),(c2,k2) in zip(pa,pb):
        if c1!=c2: break
        same+=min(k1,k2)
    total=sum(k for c,k in pa+pb)
    print('YES')
    print(total-2*same)
main()
