def up(s, k):
    x, y, z = s
    d1 = y - x
    d2 = z - y
    if k == 0 or d1 == d2:
        return [x, y, z], 0
    if d1 < d2:
        t = min(k, (d2 - 1) // d1)
        nxt = [x + t * d1, y + t * d1, z]
    else:
        t = min(k, (d1 - 1) // d2)
        nxt = [x, y - t * d2, z - t * d2]
    res, cnt = up(nxt, k - t)
    return res, cnt + t


A = sorted(map(int, input().split()))
B = sorted(map(int, input().split()))
ra, da = up(A, 10 ** 18)
rb, db = up(B, 10 ** 18)
if ra != rb:
    print('NO')
else:
    if da < db:
        A, B = B, A
        da, db = db, da
    A = up(A, da - db)[0]
    l, r = -1, db  # (l, r]
    while r - l > 1:
        mid = (l + r) // 2
        if up(A, mid)[0] == up(B, mid)[0]:
            r = mid
        else:
            l = mid
    print('YES')
    print(da - db + 2 * r)
