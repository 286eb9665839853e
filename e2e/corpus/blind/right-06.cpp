#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
struct P {
    ll x, l, r; // 最左边的位置, 两段间距
    void in() {
        ll t[3];
        scanf("%lld %lld %lld", t, t + 1, t + 2);
        sort(t, t + 3);
        x = t[0], l = t[1] - t[0], r = t[2] - t[1];
    }
    bool operator==(const P &o) const { return x == o.x && l == o.l && r == o.r; }
} S, T;
ll dep(ll a, ll b) {
    if (a < b) swap(a, b);
    if (a % b == 0) return a / b - 1;
    return a / b + dep(b, a % b);
}
P fa(P u, ll k) {
    for (ll t; k && u.l != u.r; k -= t) {
        if (u.l < u.r) {
            t = min(k, (u.r - 1) / u.l);
            u.x += t * u.l;
            u.r -= t * u.l;
        } else {
            t = min(k, (u.l - 1) / u.r);
            u.l -= t * u.r;
        }
    }
    return u;
}
int main() {
    S.in(), T.in();
    ll n = dep(S.l, S.r), m = dep(T.l, T.r);
    if (!(fa(S, n) == fa(T, m))) {
        puts("NO");
        return 0;
    }
    ll lo = 0, hi = min(n, m); // 二分lca的深度
    while (lo < hi) {
        ll md = (lo + hi + 1) >> 1;
        if (fa(S, n - md) == fa(T, m - md)) lo = md;
        else hi = md - 1;
    }
    printf("YES\n%lld\n", n + m - 2 * lo);
    return 0;
}
