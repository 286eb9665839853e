import sys
def lj(v):
    # 到根的路径, 压成 [方向,次数]
    v.sort()
    x, y, z = v
    res = []
    while y * 2 != x + z:
        l = y - x; r = z - y
        if l > r:
            k, m = divmod(l, r)
            if m == 0: k -= 1
            y, z = y - k * r, z - k * r
            res.append(['L', k])
        else:
            k, m = divmod(r, l)
            if m == 0: k -= 1
            x, y = x + k * l, y + k * l
            res.append(['R', k])
    return [x, y, z], res
dat = [int(i) for i in sys.stdin.read().split()]
g1, A = lj(dat[:3])
g2, B = lj(dat[3:6])
if g1 != g2:
    print('NO')
    sys.exit()
while A and B and A[-1] == B[-1]:
    A.pop(); B.pop()
ans = sum(i[1] for i in A) + sum(i[1] for i in B)
if A and B and A[-1][0] == B[-1][0]:
    ans -= 2 * min(A[-1][1], B[-1][1])
print('YES')
print(ans)
