#include <bits/stdc++.h>
using namespace std;
using i64 = long long;

struct Chess
{
    i64 a, b, c, dep;
    void srt() { if (a > b) swap(a, b); if (a > c) swap(a, c); if (b > c) swap(b, c); }
    i64 run() { return b - a < c - b ? (c - b - 1) / (b - a) : (b - a - 1) / (c - b); } //同方向最多跳几次
    void mv(i64 k)
    {
        i64 d;
        if (b - a < c - b) d = b - a, a += d * k, b += d * k;
        else d = c - b, b -= d * k, c -= d * k;
        dep -= k;
    }
} u, v, ru, rv;
#define EQ(p, q) (p.a == q.a && p.b == q.b && p.c == q.c)

Chess top(Chess p)
{
    p.mv(p.run());
    return p;
}
Chess root(Chess &p)
{
    Chess q = p;
    while (q.run()) q = top(q);
    p.dep = -q.dep;
    return q;
}
int main()
{
    cin >> u.a >> u.b >> u.c >> v.a >> v.b >> v.c;
    u.srt(), v.srt();
    ru = root(u), rv = root(v);
    if (!EQ(ru, rv)) { cout << "NO" << endl; return 0; }
    i64 ans = 0;
    while (!EQ(u, v)) //类似树剖
    {
        Chess p = top(u), q = top(v);
        if (EQ(p, q) && (u.b - u.a < u.c - u.b) == (v.b - v.a < v.c - v.b))
        {
            ans += llabs(u.dep - v.dep);
            break;
        }
        if (u.dep && (p.dep >= q.dep || !v.dep)) ans += u.dep - p.dep, u = p;
        else ans += v.dep - q.dep, v = q;
    }
    cout << "YES" << endl << ans << endl;
    return 0;
}
