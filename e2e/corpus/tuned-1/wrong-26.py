import sys
def path(v):
    x,y,z=sorted(v)
    if y-x==z-y:
        return (x,y,z),[]
    if y-x<z-y:
        d=y-x
        k=(z-y-1)//d
        root,lst=path([x+k*d,y+k*d,z])
        lst.append(('L',k))
    else:
        d=z-y
        k=(y-x-1)//d
        root,lst=path([x,y-k*d,z-k*d])
        lst.append(('L',k))
    return root,lst
def main():
    data=[int(i) for i in sys.stdin.read().split()]
    ra,pa=path(data[:3])
    rb,pb=path(data[3:6])
    if ra!=rb:
        print('NO')
        return
    ans=sum(k for _,k in pa)+sum(k for _,k in pb)
    #减掉重复的部分
    for (c1,k1),(c2,k2) in zip(pa,pb):
        if c1!=c2:
            break
        ans-=2*min(k1,k2)
        if k1!=k2:
            break
    print('YES')
    print(ans)
main()
