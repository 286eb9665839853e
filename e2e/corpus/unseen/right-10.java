import java.util.*;

public class Main {
    static long step;

    static long[] climb(long[] s, long k) {
        long[] v = s.clone();
        step = 0;
        while (step < k) {
            long l = v[1] - v[0], r = v[2] - v[1];
            if (l == r) break;
            long t = Math.min(k - step, (Math.max(l, r) - 1) / Math.min(l, r));
            if (l < r) {
                v[0] += t * l; v[1] += t * l;
            } else {
                v[1] -= t * r; v[2] -= t * r;
            }
            step += t;
        }
        return v;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long[] a = new long[3], b = new long[3];
        for (int i = 0; i < 3; i++) a[i] = sc.nextLong();
        for (int i = 0; i < 3; i++) b[i] = sc.nextLong();
        Arrays.sort(a);
        Arrays.sort(b);
        long[] ra = climb(a, Long.MAX_VALUE);
        long da = step;
        long[] rb = climb(b, Long.MAX_VALUE);
        long db = step;
        if (!Arrays.equals(ra, rb)) {
            System.out.println("NO");
            return;
        }
        // 二进制拼出lca的深度
        long h = 0;
        for (long w = 1L << 31; w > 0; w >>= 1) {
            if (h + w > Math.min(da, db)) continue;
            if (Arrays.equals(climb(a, da - h - w), climb(b, db - h - w))) h += w;
        }
        System.out.println("YES");
        System.out.println(da + db - 2 * h);
    }
}
