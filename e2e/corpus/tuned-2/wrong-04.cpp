#include <bits/stdc++.h>
using namespace std;
typedef long long i64;
const i64 INF = 0x3f3f3f3f3f3f3f3f;

struct State {
    i64 m, l, r;  // middle piece and the two gaps
    void input() {
        i64 v[3];
        for (auto &e : v) cin >> e;
        sort(v, v + 3);
        m = v[1], l = v[1] - v[0], r = v[2] - v[1];
    }
    bool operator==(const State &o) const {
        return l == o.l && r == o.r;
    }
    State jump(i64 k, i64 *used = nullptr) const {
        State s = *this;
        while (k && s.l != s.r) {
            i64 t;
            if (s.l < s.r) {
                t = min(k, (s.r - 1) / s.l);
                s.r -= t * s.l;
                s.m += t * s.l;
            } else {
                t = min(k, (s.l - 1) / s.r);
                s.l -= t * s.r;
                s.m -= t * s.r;
            }
            k -= t;
            if (used) *used += t;
        }
        return s;
    }
} S, T;

int main() {
    S.input(), T.input();
    i64 ds = 0, dt = 0;
    if (!(S.jump(INF, &ds) == T.jump(INF, &dt))) {
        cout << "NO" << endl;
        return 0;
    }
    if (ds < dt) swap(S, T), swap(ds, dt);
    S = S.jump(ds - dt);
    i64 lo = 0, hi = dt;
    while (lo < hi) {
        i64 mid = (lo + hi) / 2;
        if (S.jump(mid) == T.jump(mid)) hi = mid;
        else lo = mid + 1;
    }
    cout << "YES" << endl << ds - dt + lo * 2 << endl;
    return 0;
}
