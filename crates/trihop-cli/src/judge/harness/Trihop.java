import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Queue;
import java.util.Scanner;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Runs a program, or its mutants, on many checks, all in this process. Each run loads the program's
 * classes anew, so that its static fields start afresh. mod.rs describes what it reads and prints.
 */
public final class Trihop extends ClassLoader {
    private static final int MOST_MILLIS = 1000, MOST_PASSED_ON = 256;
    private static final PrintStream RESULTS = System.out;
    private static final Queue<Thread> HOOKS = new ConcurrentLinkedQueue<>();
    /** A thread that dies of an exception leaves the exit status as it is. */
    private static final ThreadGroup THREADS = new ThreadGroup("program") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {}
    };

    public static int choice;
    private static volatile long turns;
    private static volatile int statusOfMain;
    private static long deadline;
    private static String stem, answer;
    private static ByteArrayOutputStream printed;
    /** It is set at the moment when a real process would end, so nothing later can change it. */
    private static String outcome;

    private Trihop() {
        super(null);
    }

    /** Every turn of a loop calls this, so that an endless one soon ends. */
    public static boolean tick() {
        if (--turns < 0) halt(1);
        return true;
    }

    /** The program calls these three in place of the runtime's. */
    public static void addShutdownHook(Thread hook) {
        HOOKS.add(hook);
    }

    public static void exit(int status) {
        runHooks();
        halt(status);
    }

    public static void halt(int status) {
        end(status);
        throw new Error();
    }

    private static void runHooks() {
        for (Thread hook; (hook = HOOKS.poll()) != null; await(hook)) hook.start();
    }

    /** Takes the output as it stands, and makes every thread that still runs die at its next turn. */
    private static synchronized void end(int status) {
        if (outcome == null) outcome = turns < 0 ? "~" : status != 0 ? "!" : judged();
        turns = -1;
    }

    private static String judged() {
        byte[] output;
        try {
            output = stem.isEmpty() ? printed.toByteArray() : Files.readAllBytes(Paths.get(stem + ".out"));
        } catch (IOException missing) {
            output = new byte[0];
        }
        String lines = (new String(output) + "\n").replaceAll("[ \t\r]+\n", "\n");
        boolean isRight = answer.endsWith("*")
                ? lines.startsWith(answer.replace('*', '\n'))
                : lines.replaceAll("\n+$", "").equals(answer);
        if (isRight || output.length > MOST_PASSED_ON) return isRight ? "+" : "~";
        StringBuilder word = new StringBuilder("-");
        for (byte each : output) word.append(Integer.toHexString(0x100 | each & 0xff), 1, 3);
        return word.toString();
    }

    /** A thread cannot be killed. If one is overdue, the driver ends, and is started again. */
    private static void await(Thread thread) {
        try {
            thread.join(Math.max(1, deadline - System.currentTimeMillis()));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        if (thread.isAlive()) {
            RESULTS.println("~ ");
            Runtime.getRuntime().halt(0);
        }
    }

    private static void awaitAll(boolean andDaemons) {
        Thread[] threads = new Thread[THREADS.activeCount() + 1];
        for (int i = THREADS.enumerate(threads) - 1; i >= 0; i--) {
            if (andDaemons || !threads[i].isDaemon()) {
                await(threads[i]);
                // It may have started others.
                awaitAll(andDaemons);
                return;
            }
        }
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

    private static void run(String entry, String input) throws IOException {
        printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream((stem.isEmpty() ? input : "").getBytes()));
        // As in a real run, single bytes wait in a buffer that nothing flushes at the end.
        System.setOut(new PrintStream(new BufferedOutputStream(printed, 128), true));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        if (!stem.isEmpty()) {
            Files.write(Paths.get(stem + ".in"), input.getBytes());
            Files.deleteIfExists(Paths.get(stem + ".out"));
        }
        outcome = null;
        statusOfMain = 1;
        new Thread(THREADS, "main") {
            @Override
            public void run() {
                try {
                    Method main = new Trihop().loadClass(entry).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                    statusOfMain = 0;
                } catch (ReflectiveOperationException thrown) {
                    statusOfMain = 1;
                }
            }
        }.start();
        awaitAll(false);
        runHooks();
        end(statusOfMain);
        awaitAll(true);
    }

    public static void main(String[] arguments) throws IOException {
        Scanner job = new Scanner(System.in);
        String entry = job.nextLine();
        stem = job.nextLine();
        long millis = Math.min(Long.parseLong(job.nextLine()), MOST_MILLIS);
        String[][] checks = new String[Integer.parseInt(job.nextLine())][4];
        for (String[] check : checks) {
            for (int i = 0; i < check.length; i++) check[i] = job.nextLine().replace('|', '\n');
        }
        while (job.hasNextLine()) {
            choice = Integer.parseInt(job.nextLine());
            boolean hasFailed = false;
            for (String[] check : checks) {
                turns = Long.parseLong(check[0]);
                answer = check[3];
                deadline = System.currentTimeMillis() + millis;
                run(entry, check[2]);
                RESULTS.print(outcome + " ");
                hasFailed |= !outcome.equals("+");
                if (hasFailed && check[1].equals("1")) break;
            }
            RESULTS.println();
        }
    }
}
