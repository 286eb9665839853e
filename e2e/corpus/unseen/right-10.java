import java.util.*;

public class Main {
    static long steps;

    static long[] read(Scanner sc) {
        long[] v = new long[3];
        for (int i = 0; i < 3; i++) v[i] = sc.nextLong();
        Arrays.sort(v);
        return v;
    }

    static long[] anc(long[] s, long k) {
        long[] p = s.clone();
        steps = 0;
        while (steps < k) {
            long l = p[1] - p[0], r = p[2] - p[1];
            if (l == r) break;
            long t = Math.min(k - steps, (Math.max(l, r) - 1) / Math.min(l, r));
            if (l < r) { p[0] += t * l; p[1] += t * l; }
            else { p[1] -= t * r; p[2] -= t * r; }
            steps += t;
        }
        return p;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        long[] a = read(sc), b = read(sc);
        long[] ra = anc(a, Long.MAX_VALUE);
        long da = steps;
        long[] rb = anc(b, Long.MAX_VALUE);
        long db = steps;
        if (!Arrays.equals(ra, rb)) {
            System.out.println("NO");
            return;
        }
        long ans = Math.abs(da - db);
        if (da > db) a = anc(a, ans);
        else b = anc(b, ans);
        // 步长先翻倍再减半
        long w = 1;
        while (w > 0) {
            long[] u = anc(a, w), v = anc(b, w);
            if (Arrays.equals(u, v)) w /= 2;
            else { a = u; b = v; ans += 2 * w; w *= 2; }
        }
        if (!Arrays.equals(a, b)) ans += 2;
        System.out.println("YES");
        System.out.println(ans);
    }
}
