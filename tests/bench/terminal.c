/* The real binary on a pty, beside moon-buggy and nudoku. The bench is the terminal: it reads every
 * byte and answers status questions at once. Counts come from Linux's /proc. */
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "io/file.h"
#include "term/pace.h"
#include "term/tty.h"

#define REPEATS 41
#define HOLES 9
#define LONG_COURSE 1000
#define QUIET (150 * MILLISECOND) /* without output, for the screen to count as still */
#define TOO_LONG (10 * SECOND)
#define MOON_BUGGY "/usr/games/moon-buggy"
#define NUDOKU "/usr/games/nudoku"
#define WORDS(...) ((const char *[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t pid;
    int pty;
    Micros started, last_read;
    Buffer output;
} Child;

static const char *slingstar;
static bool direct; /* whether the terminal has 24-bit colour */

static void fail(const char *why)
{
    fprintf(stderr, "terminal bench: %s\n", why);
    exit(1);
}

static Child start(int columns, int rows, const char *const *words)
{
    Child child = {.pty = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)};
    if (child.pty < 0 || unlockpt(child.pty) != 0)
        fail("no pty");
    ioctl(child.pty, TIOCSWINSZ, &(struct winsize){(uint16_t)rows, (uint16_t)columns, 0, 0});
    int slave = open(ptsname(child.pty), O_RDWR | O_NOCTTY | O_CLOEXEC);
    child.started = tty_now();
    child.pid = fork();
    if (child.pid == 0) {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int fd = 0; fd < STDERR_FILENO; fd++)
            dup2(slave, fd);
        execv(words[0], (char *const *)words);
        _exit(127);
    }
    close(slave);
    return child;
}

static void stop(Child *child)
{
    kill(child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);
    close(child->pty);
    buffer_free(&child->output);
}

static void type(const Child *child, const char *text)
{
    file_write_all(child->pty, text, strlen(text));
}

/* False if nothing came in that time. */
static bool receive(Child *child, Micros wait)
{
    char bytes[1 << 14];
    if (poll(&(struct pollfd){child->pty, POLLIN, 0}, 1, (int)(wait / MILLISECOND)) <= 0)
        return false;
    ssize_t got = read(child->pty, bytes, sizeof bytes);
    child->last_read = tty_now();
    if (got <= 0)
        fail("a program ended early");
    size_t from = child->output.size < 3 ? 0 : child->output.size - 3;
    buffer_add(&child->output, bytes, (size_t)got);
    for (const char *at = child->output.bytes + from; (at = strstr(at, PACE_QUESTION)); at++)
        type(child, PACE_ANSWER);
    return true;
}

static void await(Child *child, const char *text)
{
    while (!strstr(buffer_string(&child->output), text))
        if (!receive(child, TOO_LONG))
            fail(text);
}

static void settle(Child *child, Micros quiet)
{
    while (receive(child, quiet))
        continue;
    buffer_clear(&child->output);
}

static double proc_number(const char *path, const char *label)
{
    Buffer text = {0};
    Error error;
    const char *at = file_read(path, &text, &error) ? strstr(buffer_string(&text), label) : NULL;
    double number = at ? strtod(at + strlen(label), NULL) : NAN;
    buffer_free(&text);
    return number;
}

static double peak_megabytes(const Child *child)
{
    return proc_number(path_format("/proc/%d/status", child->pid).text, "VmHWM:") * 1024 / 1e6;
}

/* Of the main thread, which is the one that draws. */
static double main_thread(const Child *child, const char *file, const char *label)
{
    return proc_number(path_format("/proc/%d/task/%d/%s", child->pid, child->pid, file).text,
                       label);
}

static double wake_ups(const Child *child)
{
    DIR *threads = opendir(path_format("/proc/%d/task", child->pid).text);
    if (!threads)
        return NAN;
    double sum = 0;
    for (struct dirent *thread; (thread = readdir(threads));)
        if (thread->d_name[0] != '.')
            sum +=
                proc_number(path_format("/proc/%d/task/%s/status", child->pid, thread->d_name).text,
                            "\nvoluntary_ctxt_switches:");
    closedir(threads);
    return sum;
}

static int by_value(const void *a, const void *b)
{
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

static double median_ms(Micros times[REPEATS])
{
    qsort(times, REPEATS, sizeof *times, by_value);
    int middle = REPEATS / 2;
    return (double)times[middle] / MILLISECOND;
}

static bool installed(const char *program)
{
    if (access(program, X_OK) != 0)
        printf("SKIP: %s is not installed\n", program);
    return access(program, X_OK) == 0;
}

/* `mark` is something from the foot of the first frame. */
static Micros first_frame(const char *const *words, const char *mark)
{
    Child child = start(80, 24, words);
    await(&child, mark);
    stop(&child);
    return child.last_read - child.started;
}

/* The programs take turns, so that a change in the machine's load falls on all. */
static void bench_first_frames(void)
{
    Micros title[REPEATS], daily[REPEATS], buggy[REPEATS];
    bool peer = installed(MOON_BUGGY);
    for (int i = 0; i < REPEATS; i++) {
        char day[32];
        text_format(day, sizeof day, "2027-%02d-%02dT12:00", 1 + i % 10, 1 + i / 10);
        title[i] = first_frame(WORDS(slingstar), "quit");
        buggy[i] = peer ? first_frame(WORDS(MOON_BUGGY), "quit") : 0;
        daily[i] = first_frame(WORDS(slingstar, "--now", day, "play", "daily"), "Esc");
    }
    printf("title's first frame          %6.2f ms\n", median_ms(title));
    if (peer)
        printf("  moon-buggy's               %6.2f ms: %.2fx (target 2x)\n", median_ms(buggy),
               median_ms(title) / median_ms(buggy));
    printf("a DAILY's first frame        %6.2f ms (target 30)", median_ms(daily));
    printf(", %.2f at worst\n", (double)daily[REPEATS - 1] / MILLISECOND);
}

/* Of every hole of the Tour and of four DAILY courses. */
static void bench_pictures(void)
{
    size_t sum = 0;
    size_t most = 0;
    int count = 36 + 90;
    for (int i = 0; i < count; i++) {
        Path course = path_format(i < 36   ? "daily:2027-01-%02d"
                                  : i < 72 ? "tour"
                                           : "tour:2",
                                  21 + i / HOLES);
        Path hole = path_format("%d", 1 + (i < 36 ? i % HOLES : i < 72 ? i - 36 : i - 72));
        Child child = start(80, 24, WORDS(slingstar, "play", course.text, "--hole", hole.text));
        await(&child, "Power");
        while (receive(&child, 20 * MILLISECOND))
            continue;
        sum += child.output.size;
        most = most > child.output.size ? most : child.output.size;
        stop(&child);
    }
    printf("a hole's first picture       %6.1f kB, and %.1f at worst (target %d)\n",
           (double)sum / count / 1e3, (double)most / 1e3, direct ? 24 : 10);
}

static Micros answer_time(Child *child, const char *key)
{
    settle(child, 15 * MILLISECOND);
    Micros before = tty_now();
    type(child, key);
    if (!receive(child, TOO_LONG))
        fail("a key changed nothing");
    return child->last_read - before;
}

static void bench_keys(void)
{
    Micros times[3][REPEATS];
    Child games[3] = {start(80, 24, WORDS(slingstar, "play", "seed:bench")),
                      start(80, 24, WORDS(slingstar, "play", "seed:bench", "--fps", "1"))};
    int count = 2;
    if (installed(NUDOKU))
        games[count++] = start(80, 24, WORDS(NUDOKU));
    for (int game = 0; game < count; game++)
        settle(&games[game], 4 * QUIET);
    for (int i = 0; i < REPEATS; i++)
        for (int game = 0; game < count; game++)
            times[game][i] = answer_time(&games[game], i % 2 ? "h" : "l");
    printf("key to first output          %6.3f ms, and %.3f at --fps 1\n", median_ms(times[0]),
           median_ms(times[1]));
    if (count == 3)
        printf("  nudoku's                   %6.3f ms: %.2fx and %.2fx (target 1.5x)\n",
               median_ms(times[2]), median_ms(times[0]) / median_ms(times[2]),
               median_ms(times[1]) / median_ms(times[2]));

    settle(&games[0], QUIET);
    double before = wake_ups(&games[0]);
    for (Micros until = tty_now() + 3 * SECOND; tty_now() < until;)
        receive(&games[0], QUIET);
    printf("aiming, untouched for 3 s    %6.0f wake-ups, %zu bytes (target 0, 0)\n",
           wake_ups(&games[0]) - before, games[0].output.size);
    for (int game = 0; game < count; game++)
        stop(&games[game]);
}

/* The output of a command that needs no terminal. */
static void ask(Buffer *out, const char *const *words)
{
    Child child = start(80, 24, words);
    char bytes[4096];
    for (ssize_t got; (got = read(child.pty, bytes, sizeof bytes)) > 0;)
        buffer_add(out, bytes, (size_t)got);
    stop(&child);
}

/* The keys that play each hole of seed:bench, and its course file. */
static Buffer solutions[HOLES], course;

static void solve_course(void)
{
    Buffer json = {0};
    ask(&json, WORDS(slingstar, "solve", "seed:bench", "--json"));
    ask(&course, WORDS(slingstar, "course", "seed:bench"));
    const char *at = buffer_string(&json);
    for (int hole = 0; hole < HOLES; hole++) {
        if (!(at = strchr(at, '[')))
            fail("no solution");
        for (at++; *at == '"'; at += strspn(at, ",")) {
            int length = (int)strcspn(at + 1, "\"");
            buffer_printf(&solutions[hole], ":%.*s\r", length, at + 1);
            at += length + 2;
        }
    }
    buffer_free(&json);
}

static bool orbits(int hole)
{
    Buffer text = {0};
    ask(&text,
        WORDS(slingstar, "course", "seed:bench", "--hole", path_format("%d", hole + 1).text));
    bool found = strstr(buffer_string(&text), " orbit ");
    buffer_free(&text);
    return found;
}

typedef struct {
    double bytes, frames, writes, seconds, cpu_ns, clears;
} Traffic;

/* The first shot of a hole, from its second frame to its last but one. */
static void fly(Traffic *sum, int hole, int columns, int rows, const char *fps)
{
    Path number = path_format("%d", hole + 1);
    Path shot = path_format("%.*s", (int)strcspn(solutions[hole].bytes + 1, "\r"),
                            solutions[hole].bytes + 1);
    Buffer json = {0};
    ask(&json, WORDS(slingstar, "sim", "seed:bench", "--hole", number.text, shot.text, "--json"));
    Micros length = strtol(strstr(buffer_string(&json), "\"steps\":") + 8, NULL, 10) * SECOND /
                    STEPS_PER_SECOND;
    buffer_free(&json);
    Child child = start(
        columns, rows, WORDS(slingstar, "play", "seed:bench", "--hole", number.text, "--fps", fps));
    await(&child, "Esc");
    type(&child, path_format(":%s", shot.text).text);
    settle(&child, QUIET);
    type(&child, "\r");
    Micros end = tty_now() + length - 60 * MILLISECOND;
    receive(&child, TOO_LONG);
    settle(&child, 5 * MILLISECOND);
    Micros begin = tty_now();
    sum->writes -= main_thread(&child, "io", "syscw:");
    sum->cpu_ns -= main_thread(&child, "schedstat", "");
    for (Micros last = 0; tty_now() < end && receive(&child, TOO_LONG); last = child.last_read)
        sum->frames += child.last_read - last > 2 * MILLISECOND;
    sum->writes += main_thread(&child, "io", "syscw:");
    sum->cpu_ns += main_thread(&child, "schedstat", "");
    sum->seconds += (double)(tty_now() - begin) / SECOND;
    sum->bytes += (double)child.output.size;
    sum->clears += strstr(buffer_string(&child.output), "\033[2J") != NULL;
    stop(&child);
}

static void bench_flights(void)
{
    for (int slow = 0; slow < 2; slow++) {
        Traffic sums[2] = {0};
        for (int hole = 0; hole < HOLES; hole++)
            fly(&sums[orbits(hole)], hole, 80, 24, slow ? "20" : "60");
        for (int moving = 0; moving < 2; moving++)
            printf("flights, %s --fps %d  %6.0f bytes a frame, %.0f a second%s, "
                   "%.2f writes a frame (one is to memory), %.0f clears\n",
                   moving ? "orbits, " : "no orbit,", slow ? 20 : 60,
                   sums[moving].bytes / sums[moving].frames,
                   sums[moving].bytes / sums[moving].seconds,
                   !slow || moving ? ""
                   : direct        ? " (target 4000)"
                                   : " (target 2286)",
                   sums[moving].writes / sums[moving].frames, sums[moving].clears);
    }
    Traffic small = {0};
    Traffic large = {0};
    fly(&small, 0, 80, 24, "60");
    fly(&large, 0, 500, 200, "60");
    printf("a frame's CPU time           %6.0f us; at 500x200, with 52x the area, %.0f us: %.1fx\n",
           small.cpu_ns / small.frames / 1e3, large.cpu_ns / large.frames / 1e3,
           large.cpu_ns / large.frames / (small.cpu_ns / small.frames));
}

/* Each flight is skipped, and the next hole asked for a third of a second after the last began. */
static void bench_round(void)
{
    Child child = start(80, 24, WORDS(slingstar, "play", "seed:bench", "--new", "--instant"));
    Micros longest = 0;
    await(&child, "Esc");
    for (int hole = 0; hole + 1 < HOLES; hole++) {
        settle(&child, 2 * QUIET);
        Micros before = tty_now();
        type(&child, solutions[hole].bytes);
        settle(&child, QUIET);
        if (child.last_read - before > longest)
            longest = child.last_read - before;
    }
    printf("from a shot to the next hole %6.1f ms at worst, with its save\n",
           (double)longest / MILLISECOND);
    printf("peak memory, a seed's round  %6.2f MB (target %d)\n", peak_megabytes(&child),
           direct ? 6 : 5);
    stop(&child);
}

/* In 24 bits every frame of these needs new colours. */
static void bench_orbits(void)
{
    Child child = start(80, 24, WORDS(slingstar, "play", "seed:x", "--hole", "9"));
    await(&child, "Esc");
    for (int i = 0; i < 1000; i++) {
        type(&child, "]");
        settle(&child, 3 * MILLISECOND);
    }
    printf("  after winding orbits       %6.2f MB\n", peak_megabytes(&child));
    stop(&child);
}

static void bench_long_round(void)
{
    Buffer text = {0};
    Error error;
    const char *holes = strstr(course.bytes, "\nhole");
    buffer_text(&text, course.bytes);
    for (int count = HOLES; count <= LONG_COURSE; count += HOLES)
        buffer_text(&text, holes);
    if (!file_replace("long.course", &text, &error))
        fail(error.text);
    buffer_free(&text);
    Child child = start(80, 24, WORDS(slingstar, "play", "long.course", "--new", "--instant"));
    await(&child, "Esc");
    for (int hole = 0; hole < LONG_COURSE; hole++) {
        /* A redraw spells the heading out. */
        buffer_clear(&child.output);
        type(&child, path_format("%s\f", solutions[hole % HOLES].bytes).text);
        await(&child, path_format("%d/", hole + 2).text);
        if (hole + 1 == 10)
            printf("  a long course              %6.2f MB after 10 holes", peak_megabytes(&child));
    }
    printf(", %.2f after %d\n", peak_megabytes(&child), LONG_COURSE);
    stop(&child);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

/* Arguments pick parts by name. */
int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"start", bench_first_frames}, {"pictures", bench_pictures},
                 {"keys", bench_keys},          {"flights", bench_flights},
                 {"round", bench_round},        {"orbits", bench_orbits},
                 {"long", bench_long_round}};
    char home[] = "/tmp/slingstar-bench-XXXXXX";
    slingstar = getenv("SLINGSTAR");
    if (!slingstar || !mkdtemp(home) || chdir(home) != 0)
        fail("it needs SLINGSTAR and a temporary directory; run make bench");
    slingstar = mem_string(slingstar);
    clearenv();
    setenv("HOME", home, true);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setvbuf(stdout, NULL, _IONBF, 0);
    solve_course();
    for (int depth = 0; depth < 2; depth++) {
        direct = depth;
        /* The title would replay the long round that the first pass has left saved. */
        setenv("XDG_DATA_HOME", path_format("%s/data-%d", home, depth).text, true);
        setenv("COLORTERM", direct ? "truecolor" : "", true);
        printf("In %s:\n", direct ? "24-bit colour" : "256 colours");
        for (int i = 0; i < COUNT(parts); i++)
            if (argc == 1 || strcmp(argv[1], parts[i].name) == 0)
                parts[i].run();
    }
    return nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}
