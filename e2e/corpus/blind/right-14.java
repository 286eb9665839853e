import java.util.*;

public class Main {
    static long step;
    static long[] jump(long[] s, long k) {
        long[] p = s.clone();
        step = 0;
        while (k > 0) {
            long x = p[1] - p[0], y = p[2] - p[1];
            if (x == y) break;
            long t = Math.min(k, (Math.max(x, y) - 1) / Math.min(x, y));
            if (x < y) { p[0] += t * x; p[1] += t * x; }
            else { p[1] -= t * y; p[2] -= t * y; }
            k -= t; step += t;
        }
        return p;
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long[] a = new long[3], b = new long[3];
        for (int i = 0; i < 3; i++) a[i] = sc.nextLong();
        for (int i = 0; i < 3; i++) b[i] = sc.nextLong();
        Arrays.sort(a); Arrays.sort(b);
        long[] ra = jump(a, Long.MAX_VALUE); long da = step;
        long[] rb = jump(b, Long.MAX_VALUE); long db = step;
        if (!Arrays.equals(ra, rb)) { System.out.println("NO"); return; }
        long ans = Math.abs(da - db);
        if (da > db) a = jump(a, ans); else b = jump(b, ans);
        if (!Arrays.equals(a, b)) {
            for (long w = 1L << 31; w > 0; w >>= 1) { // bei zeng
                long[] c = jump(a, w), d = jump(b, w);
                if (!Arrays.equals(c, d)) { a = c; b = d; ans += w * 2; }
            }
            ans += 2;
        }
        System.out.println("YES");
        System.out.println(ans);
    }
}
