import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Scanner;

/**
 * Runs a program, or its mutants, on many probes, all in this process. Each run loads the program's
 * classes anew, so that its static fields start afresh. mod.rs describes what it reads and prints.
 */
public final class Trihop extends ClassLoader {
    public static int choice;
    private static long fuel;
    private static int status;

    private Trihop() {
        super(null);
    }

    /** Every turn of a loop burns fuel, so that an endless one soon ends. */
    public static boolean tick() {
        if (--fuel < 0) exit(1);
        return true;
    }

    /** It stands in for System.exit. */
    public static void exit(int code) {
        status = code;
        throw new Error();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals("Trihop")) return Trihop.class;
        try {
            byte[] bytes = Files.readAllBytes(Paths.get("..", name + ".class"));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name, missing);
        }
    }

    private static boolean passes(String entry, String stem, String input, String answer) throws Exception {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        if (!stem.isEmpty()) {
            Files.write(Paths.get(stem + ".in"), input.getBytes());
            Files.write(Paths.get(stem + ".out"), new byte[0]);
        }
        status = 1;
        try {
            Method main = new Trihop().loadClass(entry).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | LinkageError thrown) {
            if (status != 0) return false;
        }
        byte[] output = stem.isEmpty() ? printed.toByteArray() : Files.readAllBytes(Paths.get(stem + ".out"));
        String lines = (new String(output) + "\n").replaceAll("[ \t\r]+\n", "\n");
        if (answer.endsWith("*")) return lines.startsWith(answer.replace('*', '\n'));
        return lines.replaceAll("\n+$", "").equals(answer);
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream results = System.out;
        Scanner job = new Scanner(System.in);
        String entry = job.nextLine(), stem = job.nextLine();
        String[][] probes = new String[Integer.parseInt(job.nextLine())][4];
        for (String[] probe : probes) {
            for (int i = 0; i < probe.length; i++) probe[i] = job.nextLine().replace('|', '\n');
        }
        while (job.hasNextLine()) {
            choice = Integer.parseInt(job.nextLine());
            boolean hasFailed = false;
            for (String[] probe : probes) {
                fuel = Long.parseLong(probe[0]);
                boolean hasPassed = passes(entry, stem, probe[2], probe[3]) && fuel >= 0;
                results.print(hasPassed ? '+' : fuel < 0 ? '~' : '-');
                results.flush();
                hasFailed |= !hasPassed;
                if (hasFailed && probe[1].equals("1")) break;
            }
            results.println();
        }
    }
}
