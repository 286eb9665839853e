#include <bits/stdc++.h>
#define LL long long
#define rep(i,a,b) for(int i=(a);i<=(b);++i)
#define pb push_back
#define fi first
#define se second
using namespace std;
// 把到根的路径压成 (方向,次数), 求公共前缀
vector<pair<int,LL> > P[2];
LL w[2][3], rt[2], g[2], dep[2];
void work(int o) {
  sort(w[o], w[o] + 3);
  LL m = w[o][1], L = m - w[o][0], R = w[o][2] - m;
  while (L != R) {
    LL t;
    if (L < R) {
      t = (R - 1) / L;
      R -= t * L;
      m += t * L;
      P[o].pb({0, t});
    } else {
      t = (L - 1) / R;
      L -= t * R;
      m -= t * R;
      P[o].pb({1, t});
    }
    dep[o] += t;
  }
  rt[o] = m, g[o] = L;
  reverse(P[o].begin(), P[o].end());
}
int main() {
  ios::sync_with_stdio(false);
  rep(o,0,1) rep(i,0,2) cin >> w[o][i];
  work(0), work(1);
  if (rt[0] != rt[1] || g[0] != g[1]) return cout << "NO\n", 0;
  LL com = 0;
  int n = min(P[0].size(), P[1].size());
  rep(i,0,n-1) {
    if (P[0][i].fi != P[1][i].fi) break;
    com += min(P[0][i].se, P[1][i].se);
  }
  cout << "YES\n" << dep[0] + dep[1] - 2 * com << "\n";
}
