# 连分数，和Stern-Brocot树一样
def cf(v):
    x, y, z = sorted(v)
    p, q = y-x, z-y
    res = []  # 偶数位往右跳，奇数位往左跳
    while p != q:
        if len(res) % 2 == 0:
            k = (q-1)//p
            q -= k*p
            y += k*p
        else:
            k = (p-1)//q
            p -= k*q
            y -= k*q
        res.append(k)
    path = [k if i % 2 == 0 else -k for i, k in enumerate(res) if k]
    return (y, p), path

def main():
    w = list(map(int, open(0).read().split()))
    r1, s = cf(w[:3])
    r2, t = cf(w[3:])
    if r1 != r2:
        print('NO')
        return
    while s and t and s[-1] == t[-1]:
        s.pop(); t.pop()
    ans = sum(map(abs, s+t))
    if s and t and s[-1]*t[-1] > 0:
        ans -= 2*min(abs(s[-1]), abs(t[-1]))
    print('YES')
    print(ans)
main()
