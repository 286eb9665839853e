#include <bits/stdc++.h>
using namespace std;
typedef long long LL;
LL a[3], e[3];
int lim;
bool dfs(LL x, LL y, LL z, int d, int la) {
    if (x == e[0] && y == e[1] && z == e[2]) return true;
    if (d == lim) return false;
    if (la == 0 && y - x < z - y && dfs(y, y + y - x, z, d + 1, 0)) return true;
    if (la == 0 && y - x > z - y && dfs(x, y + y - z, y, d + 1, 0)) return true;
    if (x + x - y >= e[0] && dfs(x + x - y, x, z, d + 1, 1)) return true; //剪枝
    if (z + z - y <= e[2] && dfs(x, z, z + z - y, d + 1, 1)) return true;
    return false;
}
int main() {
    for (LL &i : a) cin >> i;
    for (LL &i : e) cin >> i;
    sort(a, a + 3), sort(e, e + 3);
    for (lim = 0; lim <= 22; lim++) //迭代加深
        if (dfs(a[0], a[1], a[2], 0, 0)) {
            cout << "YES\n" << lim << endl;
            return 0;
        }
    cout << "NO" << endl;
}
