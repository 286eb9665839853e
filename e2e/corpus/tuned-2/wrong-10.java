import java.util.*;

public class Main {
    static long steps;

    static long[] up(long[] from, long k) {
        long[] p = from.clone();
        steps = 0;
        while (k > 0) {
            long left = p[1] - p[0], right = p[2] - p[1];
            if (left == right) break;
            long t;
            if (left < right) {
                t = Math.min(k, (right - 1) / left);
                p[0] += t * left;
                p[1] += t * left;
            } else {
                t = Math.min(k, (left - 1) / right);
                p[1] -= t * right;
                p[2] -= t * right;
            }
            k -= t;
            steps += t;
        }
        return p;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long[] a = new long[3], b = new long[3];
        for (int i = 0; i < 3; i++) a[i] = sc.nextLong();
        for (int i = 0; i < 3; i++) b[i] = sc.nextLong();
        Arrays.sort(a);
        Arrays.sort(b);
        long[] ra = up(a, Long.MAX_VALUE);
        long[] rb = up(b, Long.MAX_VALUE);
        long da = steps;
        long db = steps;
        if (!Arrays.equals(ra, rb)) {
            System.out.println("NO");
            return;
        }
        long diff = Math.abs(da - db);
        if (da > db) a = up(a, diff);
        else b = up(b, diff);
        long lo = 0, hi = Math.min(da, db);
        while (lo < hi) {
            long mid = (lo + hi) / 2;
            if (Arrays.equals(up(a, mid), up(b, mid))) hi = mid;
            else lo = mid + 1;
        }
        System.out.println("YES");
        System.out.println(diff + 2 * lo);
    }
}
