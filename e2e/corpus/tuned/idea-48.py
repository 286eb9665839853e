def chain(t):
    a, b, c = sorted(t)
    d = {}
    n = 0
    while True:
        d[(a, b, c)] = n
        x = b - a
        y = c - b
        if x == y:
            return d
        k = (max(x, y) - 1) // min(x, y)
        if x < y:
            a, b = a + k * x, b + k * x
        else:
            b, c = b - k * y, c - k * y
        n += k

f = chain(map(int, input().split()))
g = chain(map(int, input().split()))
res = [f[u] + g[u] for u in f if u in g]
if res:
    print("YES")
    print(min(res))
else:
    print("NO")
