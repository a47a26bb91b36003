#include "term/pool.h"

#include <pthread.h>
#include <unistd.h>

#include "core/base.h"

#define MAX_THREADS 16

typedef struct {
    Job *job;
    void *context;
    int count;
    atomic_int next;
} Work;

static void *work_off(void *argument)
{
    Work *work = argument;
    for (int index; (index = atomic_fetch_add(&work->next, 1)) < work->count;)
        work->job(work->context, index);
    return NULL;
}

static void run(Job *job, void *context, int count)
{
    Work work = {job, context, count, 0};
    pthread_t threads[MAX_THREADS];
    int wanted = int_min(int_min((int)sysconf(_SC_NPROCESSORS_ONLN), MAX_THREADS), count) - 1;
    int started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work_off, &work) == 0)
        started++;
    work_off(&work);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

Runner pool_runner(void)
{
    return (Runner){.run = run};
}
