#include <bits/stdc++.h>
using namespace std;
using LL = long long;
#define pb push_back
#define fi first
#define se second
#define all(v) v.begin(), v.end()
typedef vector<pair<int, LL>> Path;

// 把到根的路径压成 (方向, 步数)
Path work(vector<LL> &v) {
  sort(all(v));
  Path res;
  for (;;) {
    LL p = v[1] - v[0], q = v[2] - v[1];
    if (p == q) break;
    LL k = (max(p, q) - 1) / min(p, q);
    if (p < q) {
      v[0] += k * p, v[1] += k * p;
      res.pb({0, k});
    } else {
      v[1] -= k * q, v[2] -= k * q;
      res.pb({1, k});
    }
  }
  reverse(all(res));
  return res;
}

int main() {
  ios::sync_with_stdio(false);
  vector<LL> a(3), b(3);
  for (auto &x : a) cin >> x;
  for (auto &x : b) cin >> x;
  Path f = work(a), g = work(b);
  if (a != b) {
    cout << "NO" << endl;
    return 0;
  }
  LL sum = 0, same = 0;
  for (auto e : f) sum += e.se;
  for (auto e : g) sum += e.se;
  for (size_t i = 0; i < f.size() && i < g.size(); i++) {
    if (f[i].fi != g[i].fi) break;
    same += min(f[i].se, g[i].se);
    if (f[i].se != g[i].se) break;
  }
  cout << "YES" << endl << sum - 2 * same << endl;
}
