#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define pb push_back
#define fi first
#define se second
using namespace std;
using LL = long long;
using P = pair<int, LL>;

// 记录到根的路径: (方向, 步数)
vector<P> path(array<LL, 3> &v) {
    vector<P> res;
    sort(v.begin(), v.end());
    while (v[1] * 2 != v[0] + v[2]) {
        LL l = v[1] - v[0], r = v[2] - v[1];
        if (l < r) {
            LL k = (r - 1) / l;
            v[0] += k * l, v[1] += k * l;
            res.pb({0, k});
        } else {
            LL k = (l - 1) / r;
            v[1] -= k * r, v[2] -= k * r;
            res.pb({1, k});
        }
    }
    reverse(res.begin(), res.end());
    return res;
}

int main() {
    ios::sync_with_stdio(false);
    array<LL, 3> u, v;
    rep(i, 0, 2) cin >> u[i];
    rep(i, 0, 2) cin >> v[i];
    auto p = path(u), q = path(v);
    if (u != v) {
        cout << "NO\n";
        return 0;
    }
    LL ans = 0;
    for (auto e : p) ans += e.se;
    for (auto e : q) ans += e.se;
    int n = min(p.size(), q.size());
    rep(i, 0, n - 1) {
        if (p[i] != q[i]) break;
        ans -= 2 * p[i].se;
    }
    cout << "YES\n" << ans << "\n";
}
