#include <algorithm>
#include <array>
#include <iostream>

using i64 = long long;
using State = std::array<i64, 3>;

constexpr i64 kInf = 1LL << 60;

std::pair<State, i64> climb(State s, i64 limit) {
    i64 used = 0;
    while (used < limit) {
        const i64 left = s[1] - s[0], right = s[2] - s[1];
        if (left == right) break;
        const i64 lo = std::min(left, right), hi = std::max(left, right);
        const i64 n = std::min((hi - 1) / lo, limit - used);
        const i64 shift = left < right ? n * lo : -n * lo;
        s[1] += shift;
        s[left < right ? 0 : 2] += shift;
        used += n;
    }
    return {s, used};
}

int main() {
    State s, t;
    for (auto &v : s) std::cin >> v;
    for (auto &v : t) std::cin >> v;
    std::sort(s.begin(), s.end());
    std::sort(t.begin(), t.end());

    auto rs = climb(s, kInf), rt = climb(t, kInf);
    if (rs.first != rt.first) {
        std::cout << "No\n";
        return 0;
    }
    const i64 ds = rs.second, dt = rt.second;
    // binary search on the depth of the LCA
    auto check = [&](i64 d) {
        return climb(s, ds - d).first == climb(t, ds - d).first;
    };
    i64 lo = 0, hi = std::min(ds, dt);
    while (lo < hi) {
        i64 mid = lo + (hi - lo + 1) / 2;
        if (check(mid)) lo = mid;
        else hi = mid - 1;
    }
    std::cout << "YES\n" << (ds - lo) + (dt - lo) << '\n';
    return 0;
}
