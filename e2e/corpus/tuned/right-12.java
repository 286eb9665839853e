import java.util.*;

class Main {
    static long step;

    static long[] jump(long[] s, long k) {
        long[] a = s.clone();
        step = 0;
        while (step < k) {
            long l = a[1] - a[0], r = a[2] - a[1];
            if (l == r) break;
            long t = Math.min(k - step, (Math.max(l, r) - 1) / Math.min(l, r));
            if (l < r) {
                a[0] += t * l; a[1] += t * l;
            } else {
                a[1] -= t * r; a[2] -= t * r;
            }
            step += t;
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long[] a = new long[3], b = new long[3];
        for (int i = 0; i < 3; i++) a[i] = in.nextLong();
        for (int i = 0; i < 3; i++) b[i] = in.nextLong();
        Arrays.sort(a);
        Arrays.sort(b);
        long[] ra = jump(a, Long.MAX_VALUE);
        long da = step;
        long[] rb = jump(b, Long.MAX_VALUE);
        long db = step;
        if (!Arrays.equals(ra, rb)) {
            System.out.println("NO");
            return;
        }
        long ans = Math.abs(da - db);
        if (da > db) a = jump(a, ans);
        else b = jump(b, ans);
        for (long k = 1L << 31; k > 0; k /= 2) {
            long[] p = jump(a, k), q = jump(b, k);
            if (!Arrays.equals(p, q)) {
                a = p; b = q;
                ans += 2 * k;
            }
        }
        if (!Arrays.equals(a, b)) ans += 2;
        System.out.println("YES");
        System.out.println(ans);
    }
}
