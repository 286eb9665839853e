#include <stdio.h>
#include <stdlib.h>
typedef long long ll;
typedef struct { ll p[3]; } S;
ll used;

int cmp(const void *a, const void *b)
{
    ll x = *(const ll *)a, y = *(const ll *)b;
    return (x > y) - (x < y);
}
int eq(S a, S b)
{
    return a.p[0] == b.p[0] && a.p[1] == b.p[1] && a.p[2] == b.p[2];
}
S climb(S s, ll k)
{
    ll l = s.p[1] - s.p[0], r = s.p[2] - s.p[1], n;
    used = 0;
    while (l != r && k > 0) {
        if (l > r) {    /* 右边两个往左跳 */
            n = (l - 1) / r;
            if (n > k) n = k;
            l -= n * r;
        } else {
            n = (r - 1) / l;
            if (n > k) n = k;
            r -= n * l;
            s.p[0] += n * l;
        }
        k -= n;
        used += n;
    }
    s.p[1] = s.p[0] + l;
    s.p[2] = s.p[1] + r;
    return s;
}
int main()
{
    S a, b, ra, rb;
    ll da, db, diff, lo, hi;
    int i;
    for (i = 0; i < 3; i++) scanf("%lld", &a.p[i]);
    for (i = 0; i < 3; i++) scanf("%lld", &b.p[i]);
    qsort(a.p, 3, sizeof(ll), cmp);
    qsort(b.p, 3, sizeof(ll), cmp);
    ra = climb(a, 1LL << 40); da = used;
    rb = climb(b, 1LL << 40); db = used;
    if (!eq(ra, rb)) { printf("NO\n"); return 0; }
    diff = llabs(da - db);
    if (da > db) a = climb(a, diff);
    else b = climb(b, diff);
    lo = 0; hi = da < db ? da : db;
    while (lo < hi) {
        ll m = lo + (hi - lo) / 2;
        if (eq(climb(a, m), climb(b, m))) hi = m;
        else lo = m + 1;
    }
    printf("YES\n%lld\n", diff + lo * 2);
    return 0;
}
