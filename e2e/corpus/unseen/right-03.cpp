// 倍增LCA qwq
#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define per(i,a,b) for(int i=(a);i>=(b);--i)
using namespace std;
typedef long long LL;
const LL INF = 0x3f3f3f3f3f3f3f3fLL;
struct P {
    LL x, y, z;
    void in() {
        cin >> x >> y >> z;
        if (x > y) swap(x, y);
        if (x > z) swap(x, z);
        if (y > z) swap(y, z);
    }
    bool operator == (const P &o) const { return x == o.x && y == o.y && z == o.z; }
} S, T;
LL used;
P jump(P u, LL k) {
    used = 0;
    while (k) {
        LL L = u.y - u.x, R = u.z - u.y, t;
        if (L == R) break;
        if (L > R) t = min((L - 1) / R, k), u.y -= t * R, u.z -= t * R;
        else t = min((R - 1) / L, k), u.x += t * L, u.y += t * L;
        k -= t; used += t;
    }
    return u;
}
int main() {
    ios::sync_with_stdio(false);
    S.in(); T.in();
    P rs = jump(S, INF); LL ds = used;
    P rt = jump(T, INF); LL dt = used;
    if (!(rs == rt)) return cout << "NO\n", 0;
    cout << "YES\n";
    if (ds < dt) swap(S, T), swap(ds, dt);
    LL ans = ds - dt;
    S = jump(S, ans);
    if (S == T) return cout << ans << "\n", 0;
    per(i, 30, 0) {
        P u = jump(S, 1LL << i), v = jump(T, 1LL << i);
        if (!(u == v)) S = u, T = v, ans += 2LL << i;
    }
    cout << ans + 2 << "\n";
    return 0;
}
