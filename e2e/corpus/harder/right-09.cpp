/*
 * 跳跳棋  建树+LCA
 * 预处理每一段，查k级祖先时在段上二分
 */
#include<bits/stdc++.h>
#define lint long long
#define endl '\n'
using namespace std;
const int MAXN = 70;
struct Chain {
    int n;
    lint mid[MAXN], dl[MAXN], dr[MAXN], sum[MAXN];
    void init() {
        vector<lint> v(3);
        cin >> v[0] >> v[1] >> v[2];
        sort(v.begin(), v.end());
        n = 1; mid[1] = v[1], dl[1] = v[1]-v[0], dr[1] = v[2]-v[1];
        while (dl[n] != dr[n]) {
            lint p = dl[n], q = dr[n], c = mid[n], k;
            if (p > q) k = (p-1)/q, p -= k*q, c -= k*q;
            else k = (q-1)/p, q -= k*p, c += k*p;
            ++n;
            mid[n] = c, dl[n] = p, dr[n] = q;
            sum[n] = sum[n-1]+k;
        }
    }
    lint dep() { return sum[n]; }
    tuple<lint,lint,lint> kth(lint k) {
        if (k > dep()) k = dep();
        int i = upper_bound(sum+1, sum+n+1, k)-sum-1;
        k -= sum[i];
        if (dl[i] > dr[i]) return make_tuple(mid[i]-k*dr[i], dl[i]-k*dr[i], dr[i]);
        return make_tuple(mid[i]+k*dl[i], dl[i], dr[i]-k*dl[i]);
    }
} F, G;
int main() {
    F.init(), G.init();
    if (F.mid[F.n] != G.mid[G.n] || F.dl[F.n] != G.dl[G.n]) { cout << "NO" << endl; return 0; }
    lint i = max(0LL, F.dep()-G.dep()), j = max(0LL, G.dep()-F.dep());
    auto ok = [&](lint t) { return F.kth(i+t) == G.kth(j+t); };
    lint p = 1, t = -1;
    while (p) {
        if (!ok(t+p)) t += p, p <<= 1;
        else p >>= 1;
    }
    ++t;
    cout << "YES" << endl << i+j+t*2 << endl;
    return 0;
}
