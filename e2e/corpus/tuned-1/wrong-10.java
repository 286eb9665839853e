import java.util.*;

public class Main {
    static final long INF = Long.MAX_VALUE / 2;
    static long steps;

    static long[] jump(long[] from, long k) {
        long[] p = from.clone();
        steps = 0;
        while (k > 0) {
            long d1 = p[1] - p[0];
            long d2 = p[2] - p[1];
            if (d1 == d2) {
                break;
            }
            long t;
            if (d1 < d2) {
                t = Math.min(k, (d2 - 1) / d1);
                p[0] += t * d1;
                p[1] += t * d1;
            } else {
                t = Math.min(k, (d1 - 1) / d2);
                p[1] -= t * d2;
                p[2] -= t * d2;
            }
            k -= t;
            steps += t;
        }
        return p;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long[] a = new long[3];
        long[] b = new long[3];
        for (int i = 0; i < 3; i++) a[i] = sc.nextLong();
        for (int i = 0; i < 3; i++) b[i] = sc.nextLong();
        Arrays.sort(a);
        long[] rootA = jump(a, INF);
        long depA = steps;
        long[] rootB = jump(b, INF);
        long depB = steps;
        if (!Arrays.equals(rootA, rootB)) {
            System.out.println("NO");
            return;
        }
        long ans = Math.abs(depA - depB);
        if (depA > depB) a = jump(a, ans);
        else b = jump(b, ans);
        for (long w = 1L << 31; w > 0; w >>= 1) {
            long[] na = jump(a, w);
            long[] nb = jump(b, w);
            if (!Arrays.equals(na, nb)) {
                a = na;
                b = nb;
                ans += 2 * w;
            }
        }
        if (!Arrays.equals(a, b)) ans += 2;
        System.out.println("YES");
        System.out.println(ans);
    }
}
