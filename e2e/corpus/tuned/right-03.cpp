#include <iostream>
#include <vector>
#include <algorithm>
#define pb push_back
#define fi first
#define se second
using namespace std;
using LL = long long;
typedef vector<pair<int, LL> > path;

// 把到根的路径压成若干段 (方向, 长度)
path work(LL &pos, LL &g) {
    LL v[3];
    for (int i = 0; i < 3; i++) cin >> v[i];
    sort(v, v + 3);
    LL l = v[1] - v[0], r = v[2] - v[1];
    pos = v[1];
    path res;
    while (l != r) {
        if (l < r) {
            LL k = (r - 1) / l;
            r -= k * l;
            pos += k * l;
            res.pb({0, k});
        } else {
            LL k = (l - 1) / r;
            l -= k * r;
            pos -= k * r;
            res.pb({1, k});
        }
    }
    g = l;
    reverse(res.begin(), res.end());
    return res;
}

int main() {
    ios::sync_with_stdio(false);
    LL p1, g1, p2, g2;
    path A = work(p1, g1);
    path B = work(p2, g2);
    if (p1 != p2 || g1 != g2) {
        cout << "NO\n";
        return 0;
    }
    LL ans = 0;
    for (auto e : A) ans += e.se;
    for (auto e : B) ans += e.se;
    for (size_t i = 0; i < A.size() && i < B.size(); i++) {
        if (A[i].fi != B[i].fi) break;
        ans -= 2 * min(A[i].se, B[i].se);
        if (A[i].se != B[i].se) break;
    }
    cout << "YES\n" << ans << "\n";
    return 0;
}
