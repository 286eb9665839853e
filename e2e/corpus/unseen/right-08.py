def up(s, k):
    a, b, c = s
    cnt = 0
    while k > 0 and b - a != c - b:
        d1 = b - a
        d2 = c - b
        if d1 < d2:
            t = min(k, (d2 - 1) // d1)
            a += t * d1
            b += t * d1
        else:
            t = min(k, (d1 - 1) // d2)
            b -= t * d2
            c -= t * d2
        k -= t
        cnt += t
    return [a, b, c], cnt

s = sorted(map(int, input().split()))
e = sorted(map(int, input().split()))
r1, h1 = up(s, 10**18)
r2, h2 = up(e, 10**18)
if r1 != r2:
    print("NO")
else:
    if h1 < h2:
        s, e = e, s
        h1, h2 = h2, h1
    s = up(s, h1 - h2)[0]  # 先跳到同一深度
    l, r = 0, h2
    while l < r:
        mid = (l + r) // 2
        if up(s, mid)[0] == up(e, mid)[0]:
            r = mid
        else:
            l = mid + 1
    print("YES")
    print(h1 - h2 + 2 * l)
