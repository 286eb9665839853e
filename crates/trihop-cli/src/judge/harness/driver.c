/* Runs a C or C++ program, or its mutants, on many checks, each run in a process of its own. It is
   linked or loaded into the program, and takes over before the program's own constructors and main.
   mod.rs describes what it reads and prints. It is valid as C and as C++. */

#define _DEFAULT_SOURCE
/* In a strict dialect, an old MinGW would hide half of its library. */
#undef __STRICT_ANSI__

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#define O_BINARY 0
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum { OUT_OF_TURNS = 77 };

int trihop_choice;
static long turns, most_millis;

/* Every turn of a loop calls this, so that an endless one ends within a millisecond or so. */
int trihop_tick(void) {
    if (--turns < 0) _exit(OUT_OF_TURNS);
    return 1;
}

#ifdef __cplusplus
}
#endif

/* Students name their own functions `read` and `write`, which in C replace the system's, also for a
   driver that is loaded into the program. */
#ifdef _WIN32
static long get(int file, char *text, long most) { return _read(file, text, most); }
static long put(int file, const char *text) { return _write(file, text, strlen(text)); }
#else
static long get(int file, char *text, long most) { return pread(file, text, most, 0); }
static long put(int file, const char *text) { return dprintf(file, "%s", text); }
#endif

enum { MOST_OUTPUT = 1 << 20, MOST_PASSED_ON = 256, MOST_NAME = 64, MOST_MILLIS = 50 };

struct Check {
    long turns;
    int stops_a_failure;
    char *input, *answer;
};

static char *rest_of_job;

/* The next line of the job, with each `|` turned back into a newline. */
static char *next_line(void) {
    char *line = rest_of_job;
    for (; *rest_of_job && *rest_of_job != '\n'; rest_of_job++) {
        if (*rest_of_job == '|') *rest_of_job = '\n';
    }
    if (*rest_of_job) *rest_of_job++ = 0;
    return line;
}

static void read_job(void) {
    long size = lseek(0, 0, SEEK_END);
    lseek(0, 0, SEEK_SET);
    rest_of_job = (char *)calloc(size + 1, 1);
    if (!rest_of_job || get(0, rest_of_job, size) < 0) _exit(1);
}

/* Judges ignore spaces at the end of a line, and newlines at the end of the output. */
static int is_answer(char *text, long length, const char *answer) {
    long kept = 0, wanted = strcspn(answer, "*"), i;
    if (length < 0 || memchr(text, 0, length)) return 0;
    for (i = 0; i < length; i++) {
        while (text[i] == '\n' && kept > 0 && strchr(" \t\r", text[kept - 1])) kept--;
        text[kept++] = text[i];
    }
    while (kept > 0 && strchr(" \t\r\n", text[kept - 1])) kept--;
    if (kept > wanted && answer[wanted] && text[wanted] == '\n') kept = wanted;
    return kept == wanted && memcmp(text, answer, kept) == 0;
}

/* A crash that is caught leaves no dump and no line in the system's log, and is over sooner. */
static void give_up(int signal_number) { _exit(signal_number); }

static void catch_crashes(void) {
    signal(SIGABRT, give_up);
    signal(SIGFPE, give_up);
    signal(SIGILL, give_up);
    signal(SIGSEGV, give_up);
#ifdef SIGTRAP
    signal(SIGTRAP, give_up);
#endif
}

enum Outcome { PASSED = '+', PRINTED = '-', CRASHED = '!', STOPPED = '~', IS_MUTANT = 0 };

static enum Outcome outcome_of(int status) {
    return status == 0 ? PASSED : status == OUT_OF_TURNS ? STOPPED : CRASHED;
}

#ifdef _WIN32

/* Windows cannot fork, so the program starts itself again, and is told what to be. It is named
   from the run's folder, since the whole path may not fit the code page. */
static int is_started_as_mutant(void) {
    const char *order = getenv("TRIHOP_MUTANT");
    return order && sscanf(order, "%d %ld", &trihop_choice, &turns) == 2;
}

static enum Outcome run_mutant(void) {
    char order[MOST_NAME];
    DWORD status = OUT_OF_TURNS;
    HANDLE child;
    sprintf(order, "TRIHOP_MUTANT=%d %ld", trihop_choice, turns);
    _putenv(order);
    child = (HANDLE)_spawnl(_P_NOWAIT, "..\\judged.exe", "mutant", NULL);
    if (child == INVALID_HANDLE_VALUE) return STOPPED;
    /* The clock stops what makes no turns: a wait, a loop in a library, a recursion. */
    if (WaitForSingleObject(child, 1000) == WAIT_OBJECT_0) {
        GetExitCodeProcess(child, &status);
    } else {
        TerminateProcess(child, status);
        WaitForSingleObject(child, INFINITE);
    }
    CloseHandle(child);
    return outcome_of(status);
}

#else

static enum Outcome run_mutant(void) {
    /* These stop what makes no turns: a wait, a loop in a library, a recursion, a flood. */
    const struct itimerval time = {{0, 0}, {0, 1000 * (int)most_millis}};
    const struct rlimit stack = {8 << 20, 8 << 20}, output = {MOST_OUTPUT, MOST_OUTPUT};
    int status = 1;
    pid_t child = fork();
    if (child == 0) {
        alarm(1);
        setitimer(ITIMER_PROF, &time, NULL);
        setrlimit(RLIMIT_STACK, &stack);
        setrlimit(RLIMIT_FSIZE, &output);
        return IS_MUTANT;
    }
    waitpid(child, &status, 0);
    /* A crash is caught, and becomes an exit. Any other signal is one of the limits above. */
    return WIFEXITED(status) ? outcome_of(WEXITSTATUS(status)) : STOPPED;
}

#endif

static int open_file(const char *name) { return open(name, O_RDWR | O_CREAT | O_BINARY, 0600); }

/* Leaves the file with only this text, and its offset at the start. */
static void refill(int file, const char *text) {
    lseek(file, 0, SEEK_SET);
    if (ftruncate(file, put(file, text)) != 0) _exit(1);
    lseek(file, 0, SEEK_SET);
}

/* Each name is empty if the program uses that standard stream. */
static char input_name[MOST_NAME], output_name[MOST_NAME];

/* The digits are set to what it printed, if that is its outcome. */
static enum Outcome run_check(const struct Check *check, char *digits) {
    static char text[MOST_OUTPUT];
    enum Outcome outcome;
    long length, i;
    int file = *input_name ? open_file(input_name) : dup(0);
    refill(file, check->input);
    close(file);
    refill(1, "");
    refill(2, "");
    if (*output_name) unlink(output_name);
    turns = check->turns;
    outcome = run_mutant();
    if (outcome != PASSED) return outcome;
    file = *output_name ? open_file(output_name) : dup(1);
    lseek(file, 0, SEEK_SET);
    length = get(file, text, sizeof text);
    close(file);
    for (i = 0; i < length && i < MOST_PASSED_ON; i++) sprintf(digits + 2 * i, "%02x", text[i] & 0xff);
    return is_answer(text, length, check->answer) ? PASSED : length > i ? STOPPED : PRINTED;
}

/* Windows runs the constructors that were linked last first, and GCC on macOS has no priorities. */
#ifdef _WIN32
#define BEFORE_ALL_ELSE __attribute__((constructor(101)))
#else
#define BEFORE_ALL_ELSE __attribute__((constructor))
#endif

/* It returns only in a mutant's process, which then goes on to main. */
BEFORE_ALL_ELSE static void drive(void) {
    struct Check *checks;
    const char *stem;
    int results, count, i;
    catch_crashes();
#ifdef _WIN32
    if (is_started_as_mutant()) return;
#else
    unsetenv("LD_PRELOAD");
#endif
    read_job();
    results = dup(1);
    dup2(open_file(".input"), 0);
    dup2(open_file(".output"), 1);
    next_line();
    stem = next_line();
    if (*stem) sprintf(input_name, "%s.in", stem), sprintf(output_name, "%s.out", stem);
    most_millis = atol(next_line());
    if (most_millis > MOST_MILLIS) most_millis = MOST_MILLIS;
    count = atoi(next_line());
    checks = (struct Check *)calloc(count + 1, sizeof *checks);
    if (!checks) _exit(1);
    for (i = 0; i < count; i++) {
        checks[i].turns = atol(next_line());
        checks[i].stops_a_failure = atoi(next_line());
        checks[i].input = next_line();
        checks[i].answer = next_line();
    }
    while (*rest_of_job) {
        int has_failed = 0;
        trihop_choice = atoi(next_line());
        for (i = 0; i < count; i++) {
            char word[2 * MOST_PASSED_ON + 3] = {0};
            const enum Outcome outcome = run_check(&checks[i], word + 1);
            if (outcome == IS_MUTANT) return;
            word[0] = (char)outcome;
            if (outcome != PRINTED) word[1] = 0;
            if (put(results, strcat(word, " ")) < 2) _exit(1);
            has_failed |= outcome != PASSED;
            if (has_failed && checks[i].stops_a_failure) break;
        }
        if (put(results, "\n") != 1) _exit(1);
    }
    _exit(0);
}
