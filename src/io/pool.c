#include "io/pool.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/base.h"

#define MAX_THREADS 64
#define MAX_DEFAULT_THREADS 4         /* searches are short, and each thread costs memory */
#define STACK_BYTES ((size_t)1 << 20) /* musl's default is too small for the solver */

/* The jobs of one call of run. It lives on its caller's stack. */
typedef struct JobSet {
    Job *job;
    void *context;
    int count, started, finished;
    struct JobSet *next;
} JobSet;

/* The lock guards all of this, and the counts of every JobSet. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    JobSet *open; /* those with jobs yet to start, the newest first */
    int workers;
} pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER, NULL, 0};

static int64_t most_work;

static int usable_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int pool_threads(void)
{
    const char *text = getenv("SLINGSTAR_THREADS");
    char *end = NULL;
    long wanted = text ? strtol(text, &end, 10) : 0;
    if (wanted > 0 && *end == '\0')
        return wanted < MAX_THREADS ? (int)wanted : MAX_THREADS;
    return int_clamp(usable_cores(), 1, MAX_DEFAULT_THREADS);
}

/* Called with the lock held, and lets go of it while the job runs. */
static void do_next_job(JobSet *set)
{
    int index = set->started++;
    if (set->started == set->count) {
        JobSet **link = &pool.open;
        while (*link != set)
            link = &(*link)->next;
        *link = set->next;
    }
    pthread_mutex_unlock(&pool.lock);
    set->job(set->context, index);
    pthread_mutex_lock(&pool.lock);
    if (++set->finished == set->count)
        pthread_cond_broadcast(&pool.finished);
}

static void *run_worker(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        if (pool.open)
            do_next_job(pool.open);
        else
            pthread_cond_wait(&pool.posted, &pool.lock);
    }
    return unused;
}

bool pool_start_thread(pthread_t *thread, void *(*body)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* Signals for faults stay unblocked, so that the handler that restores the terminal still
     * runs. */
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    sigset_t blocked, before;
    sigfillset(&blocked);
    for (int i = 0; i < COUNT(faults); i++)
        sigdelset(&blocked, faults[i]);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    bool started = pthread_create(thread, &attributes, body, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

/* It does no harm if a thread cannot be started, because the caller runs jobs too. */
static void start_workers(void)
{
    int wanted = pool_threads() - 1;
    for (pthread_t thread; pool.workers < wanted && pool_start_thread(&thread, run_worker, NULL);) {
        pthread_detach(thread);
        pool.workers++;
    }
}

static void run(Job *job, void *context, int count)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (count <= 1) {
        runner_run(NULL, job, context, count);
        return;
    }
    pthread_once(&once, start_workers);
    pthread_mutex_lock(&pool.lock);
    JobSet set = {job, context, count, 0, 0, pool.open};
    pool.open = &set;
    for (int i = 0; i < int_min(count - 1, pool.workers); i++)
        pthread_cond_signal(&pool.posted);
    while (set.started < count)
        do_next_job(&set);
    while (set.finished < count)
        pthread_cond_wait(&pool.finished, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
}

void pool_limit_work(int64_t work)
{
    most_work = work;
}

Runner pool_runner(void)
{
    return (Runner){.run = pool_threads() > 1 ? run : NULL, .most_work = most_work};
}
