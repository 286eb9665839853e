#include <bits/stdc++.h>
#define INF 0x3f3f3f3f
using namespace std;
typedef tuple<int,int,int> tp;
tp in()
{
    int v[3];
    cin >> v[0] >> v[1] >> v[2];
    sort(v, v + 3);
    return tp(v[0], v[1], v[2]);
}
int walk(tp &u, int lim) // 返回实际跳的步数
{
    int x, y, z;
    tie(x, y, z) = u;
    int l = y - x, r = z - y;
    if (l == r || !lim) return 0;
    int k = min(lim, l < r ? (r - 1) / l : (l - 1) / r);
    if (l < r) u = tp(x + k * l, y + k * l, z);
    else u = tp(x, y - k * r, z - k * r);
    return k + walk(u, lim - k);
}
int main()
{
    tp a = in();
    tp b = in();
    tp p = a, q = b;
    int n = walk(p, INF), m = walk(q, INF);
    if (p != q) { cout << "NO"; return 0; }
    int ans = n > m ? walk(a, n - m) : walk(b, m - n);
    for (int i = 30; i >= 0; i--)
    {
        p = a, q = b;
        walk(p, 1 << i), walk(q, 1 << i);
        if (p != q) a = p, b = q, ans += 1 << i, ans += 1 << i;
    }
    if (a != b) ans += 2;
    cout << "YES\n" << ans;
    return 0;
}
