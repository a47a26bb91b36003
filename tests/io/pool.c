#include "lib/unit.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

#include "io/pool.h"

#define THREADS 3
#define JOBS 40
#define ROUNDS 50

typedef struct {
    atomic_int runs[JOBS][JOBS];
} Tally;

static void count_run(void *context, int index)
{
    atomic_fetch_add(&((atomic_int *)context)[index], 1);
}

static void run_more_jobs(void *context, int index)
{
    Runner runner = pool_runner();
    runner_run(&runner, count_run, ((Tally *)context)->runs[index], index);
}

static void *run_rounds(void *tally)
{
    Runner runner = pool_runner();
    for (int round = 0; round < ROUNDS; round++)
        runner_run(&runner, run_more_jobs, tally, JOBS);
    return NULL;
}

START_TEST(nested_jobs_from_two_callers_each_run_once)
{
    static Tally tallies[2];
    setenv("SLINGSTAR_THREADS", "4", 1);
    pthread_t other;
    ck_assert_int_eq(pthread_create(&other, NULL, run_rounds, &tallies[0]), 0);
    run_rounds(&tallies[1]);
    pthread_join(other, NULL);
    for (int caller = 0; caller < COUNT(tallies); caller++)
        for (int outer = 0; outer < JOBS; outer++)
            for (int inner = 0; inner < JOBS; inner++)
                ck_assert(tallies[caller].runs[outer][inner] == (inner < outer ? ROUNDS : 0));
}
END_TEST

typedef struct {
    pthread_barrier_t all_here;
    atomic_int deaf;
} Meeting;

static void meet(void *context, int index)
{
    Meeting *meeting = context;
    sigset_t blocked;
    (void)index;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    if (sigismember(&blocked, SIGINT) && sigismember(&blocked, SIGWINCH) &&
        !sigismember(&blocked, SIGSEGV))
        atomic_fetch_add(&meeting->deaf, 1);
    pthread_barrier_wait(&meeting->all_here);
}

/* The jobs can only finish if each has a thread of its own. */
START_TEST(only_the_caller_takes_signals)
{
    char threads[8];
    text_format(threads, sizeof threads, "%d", THREADS);
    setenv("SLINGSTAR_THREADS", threads, 1);
    Meeting meeting = {.deaf = 0};
    pthread_barrier_init(&meeting.all_here, NULL, THREADS);
    Runner runner = pool_runner();
    runner_run(&runner, meet, &meeting, THREADS);
    ck_assert(meeting.deaf == THREADS - 1);
    pthread_barrier_destroy(&meeting.all_here);
}
END_TEST

START_TEST(the_environment_sets_the_number_of_threads)
{
    static const char *const ignored[] = {"", "0", "-2", "many", "7x"};
    unsetenv("SLINGSTAR_THREADS");
    int usual = pool_threads();
    ck_assert(usual >= 1 && usual <= 4);
    for (int i = 0; i < COUNT(ignored); i++) {
        setenv("SLINGSTAR_THREADS", ignored[i], 1);
        ck_assert_int_eq(pool_threads(), usual);
    }
    setenv("SLINGSTAR_THREADS", "7", 1);
    ck_assert_int_eq(pool_threads(), 7);
    setenv("SLINGSTAR_THREADS", "99999999999999999999", 1);
    ck_assert_int_eq(pool_threads(), 64);
    setenv("SLINGSTAR_THREADS", "1", 1);
    ck_assert(pool_runner().run == NULL);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, nested_jobs_from_two_callers_each_run_once);
    tcase_add_test(tests, only_the_caller_takes_signals);
    tcase_add_test(tests, the_environment_sets_the_number_of_threads);
}
