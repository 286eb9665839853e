import java.util.*;

class Main {
    static final long INF = Long.MAX_VALUE;
    static long len;

    static long[] up(long[] from, long k) {
        long[] p = from.clone();
        for (len = 0; len < k && p[1] - p[0] != p[2] - p[1];) {
            long x = p[1] - p[0], y = p[2] - p[1];
            long t = Math.min((Math.max(x, y) - 1) / Math.min(x, y), k - len);
            p[1] += x < y ? t * x : -t * y;
            if (x < y) p[0] += t * x; else p[2] -= t * y;
            len += t;
        }
        return p;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNext()) {
            long[] s = new long[3], g = new long[3];
            for (int i = 0; i < 3; i++) s[i] = in.nextLong();
            for (int i = 0; i < 3; i++) g[i] = in.nextLong();
            Arrays.sort(s);
            Arrays.sort(g);
            long[] r1 = up(s, INF); long d1 = len;
            long[] r2 = up(g, INF); long d2 = len;
            if (!Arrays.equals(r1, r2)) { System.out.println("NO"); continue; }
            long l = 0, r = Math.min(d1, d2);
            s = up(s, d1 - r);
            g = up(g, d2 - r);
            while (l < r) {
                long mid = (l + r) / 2;
                if (Arrays.equals(up(s, mid), up(g, mid))) r = mid; else l = mid + 1;
            }
            System.out.println("YES");
            System.out.println(Math.abs(d1 - d2) + 2 * l);
        }
    }
}
