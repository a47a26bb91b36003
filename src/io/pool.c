#include "io/pool.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/base.h"

#define MAX_THREADS 64
#define MAX_DEFAULT_THREADS 4         /* searches are short, and each thread costs memory */
#define STACK_BYTES ((size_t)1 << 20) /* musl's default is too small for the solver */

/* One call of run. It lives on its caller's stack. */
typedef struct Work {
    Job *job;
    void *context;
    int count, started, finished;
    struct Work *next;
} Work;

/* The lock guards all of this, and the counts of every Work. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t posted, finished;
    Work *open; /* those with jobs yet to start, the newest first */
    int helpers;
} pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER, NULL, 0};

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
static void do_next_job(Work *work)
{
    int index = work->started++;
    if (work->started == work->count) {
        Work **link = &pool.open;
        while (*link != work)
            link = &(*link)->next;
        *link = work->next;
    }
    pthread_mutex_unlock(&pool.lock);
    work->job(work->context, index);
    pthread_mutex_lock(&pool.lock);
    if (++work->finished == work->count)
        pthread_cond_broadcast(&pool.finished);
}

static void *help(void *unused)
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
    /* A fault is left open, so that the handler that restores the terminal still runs. */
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

/* A thread that cannot be started is done without: the caller always works too. */
static void start_helpers(void)
{
    int wanted = pool_threads() - 1;
    for (pthread_t thread; pool.helpers < wanted && pool_start_thread(&thread, help, NULL);) {
        pthread_detach(thread);
        pool.helpers++;
    }
}

static void run(Job *job, void *context, int count)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (count <= 1) {
        runner_run(NULL, job, context, count);
        return;
    }
    pthread_once(&once, start_helpers);
    pthread_mutex_lock(&pool.lock);
    Work work = {job, context, count, 0, 0, pool.open};
    pool.open = &work;
    for (int i = 0; i < int_min(count - 1, pool.helpers); i++)
        pthread_cond_signal(&pool.posted);
    while (work.started < count)
        do_next_job(&work);
    while (work.finished < count)
        pthread_cond_wait(&pool.finished, &pool.lock);
    pthread_mutex_unlock(&pool.lock);
}

Runner pool_runner(void)
{
    return (Runner){.run = pool_threads() > 1 ? run : NULL};
}
