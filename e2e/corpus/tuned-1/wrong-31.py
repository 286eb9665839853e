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
        lst.append(('R',k))
    return root,lst
def main():
    data=[int(i) for i in sys.stdin.read().split()]
    ra,pa=path(data[:3])
    rb,pb=path(data[3:6])
    if ra!=rb:
        print('NO')
        return
    da=sum(k for _,k in pa)
    db=sum(k for _,k in pb)
    ans=abs(da-db)
    print('YES')
    print(ans)
main()
