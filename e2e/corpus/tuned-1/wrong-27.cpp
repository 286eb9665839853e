#include <cstdio>
#include <cstring>
#include <algorithm>
using std::sort;
using std::swap;
typedef long long LL;
const LL oo = 0x3f3f3f3f3f3f3f3fLL;
namespace Solve
{
	struct Data
	{
		LL a[3];
		friend bool operator == (const Data &p, const Data &q)
		{
			for (int i = 0; i < 3; ++i)
				if (p.a[i] != q.a[i]) return false;
			return true;
		}
	} st, ed;
	Data calc(Data s, LL k, LL &d)
	{
		LL t1 = s.a[1] - s.a[0], t2 = s.a[2] - s.a[1];
		if (t1 == t2) return s;
		LL t = t1 < t2 ? (t2 - 1) / t1 : (t1 - 1) / t2;
		if (t > k) t = k;
		k -= t;
		d += t;
		if (t1 < t2) s.a[0] += t * t1, s.a[1] += t * t1;
		else s.a[1] -= t * t2, s.a[2] -= t * t2;
		return k ? calc(s, k, d) : s;
	}
	void main()
	{
		for (int i = 0; i < 3; ++i) scanf("%lld", &st.a[i]);
		for (int i = 0; i < 3; ++i) scanf("%lld", &ed.a[i]);
		sort(st.a, st.a + 3);
		sort(ed.a, ed.a + 3);
		LL d1 = 0, d2 = 0, tmp = 0;
		Data r1 = calc(st, oo, d1), r2 = calc(ed, oo, d2);
		if (!(r1 == r2)) { puts("NO"); return; }
		LL L = 0, R = std::max(d1, d2);
		while (L <= R)
		{
			LL mid = (L + R) >> 1;
			if (calc(st, mid, tmp) == calc(ed, mid, tmp)) R = mid - 1;
			else L = mid + 1;
		}
		printf("YES\n%lld\n", 2 * L);
	}
}
int main()
{
	Solve::main();
	return 0;
}
