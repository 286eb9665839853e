#include <bits/stdc++.h>
using namespace std;
typedef long long i64;
struct S {
  i64 p, l, r;  // 最左位置, 两个间距
  void in() {
    vector<i64> v(3);
    for (auto &x : v) scanf("%lld", &x);
    sort(v.begin(), v.end());
    p = v[0], l = v[1] - v[0], r = v[2] - v[1];
  }
  bool operator==(const S &o) const { return p == o.p && l == o.l && r == o.r; }
  i64 depth() const {
    i64 a = l, b = r, s = 0;
    while (b) {
      s += a / b;
      a %= b;
      swap(a, b);
    }
    return s - 1;
  }
  S anc(i64 k) const {
    S u = *this;
    while (k > 0 && u.l != u.r) {
      if (u.l > u.r) {
        i64 c = min(k, (u.l - 1) / u.r);
        u.l -= c * u.r, k -= c;
      } else {
        i64 c = min(k, (u.r - 1) / u.l);
        u.r -= c * u.l, k -= c;
        u.p += c * u.l;
      }
    }
    return u;
  }
} a, b;
int main() {
  a.in(), b.in();
  i64 x = a.depth(), y = b.depth();
  if (!(a.anc(x) == b.anc(y))) {
    puts("NO");
    return 0;
  }
  if (x > y) swap(a, b), swap(x, y);
  b = b.anc(y - x);
  i64 lo = -1, hi = x;
  while (hi - lo > 1) {
    i64 m = (lo + hi) / 2;
    if (a.anc(m) == b.anc(m)) hi = m;
    else lo = m;
  }
  printf("YES\n%lld\n", y - x + hi * 2);
}
