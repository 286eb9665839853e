INF = 10**18


def up(p, k):
    a, b, c = p
    n = 0
    while b - a != c - b and n < k:
        x, y = b - a, c - b
        if x < y:
            t = min((y - 1) // x, k - n)
            a, b = a + t * x, b + t * x
        else:
            t = min((x - 1) // y, k - n)
            b, c = b - t * y, c - t * y
        n += t
    return (a, b, c), n


s = sorted(map(int, input().split()))
g = sorted(map(int, input().split()))
r1, d1 = up(s, INF)
r2, d2 = up(g, INF)
if r1 != r2:
    print("NO")
else:
    if d1 < d2:
        s, g, d1, d2 = g, s, d2, d1
    s = up(s, d1 - d2)[0]
    lo, hi = 0, d2
    while lo < hi:
        mid = (lo + hi) // 2
        if up(s, mid)[0] == up(g, mid)[0]:
            hi = mid
        else:
            lo = mid + 1
    print("YES")
    print(d1 - d2 + 2 * lo)
