#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAXK 2100000000
typedef long long i64;

int cmp(const void *p, const void *q)
{
    i64 u = *(const i64 *)p, v = *(const i64 *)q;
    return u < v ? -1 : u > v;
}

/* 从 s 往上跳至多 k 步, 结果放 o, 返回跳了几步 */
i64 tiao(i64 s[], i64 k, i64 o[])
{
    i64 n = 0, d1, d2, t;
    o[0] = s[0]; o[1] = s[1]; o[2] = s[2];
    while (n < k) {
        d1 = o[1] - o[0];
        d2 = o[2] - o[1];
        if (d1 == d2) break;
        t = d1 < d2 ? (d2 - 1) / d1 : (d1 - 1) / d2;
        if (t > k - n) t = k - n;
        if (d1 < d2) { o[0] += t * d1; o[1] += t * d1; }
        else { o[2] -= t * d2; o[1] -= t * d2; }
        n += t;
    }
    return n;
}

int main()
{
    i64 a[3], b[3], p[3], q[3], da, db, cha, l, r, m;
    scanf("%lld %lld %lld", &a[0], &a[1], &a[2]);
    scanf("%lld %lld %lld", &b[0], &b[1], &b[2]);
    qsort(a, 3, sizeof(i64), cmp);
    qsort(b, 3, sizeof(i64), cmp);
    da = tiao(a, MAXK, p);
    db = tiao(b, MAXK, q);
    if (memcmp(p, q, sizeof(p))) { printf("NO\n"); return 0; }
    if (da > db) { cha = da - db; tiao(a, cha, a); r = db; }
    else { cha = db - da; tiao(b, cha, b); r = da; }
    l = -1;
    while (r - l > 1) {
        m = (l + r) / 2;
        tiao(a, m, p);
        tiao(b, m, q);
        if (p[0] == q[0] && p[1] == q[1] && p[2] == q[2]) r = m;
        else l = m;
    }
    printf("YES\n%lld\n", cha + r * 2);
    return 0;
}
