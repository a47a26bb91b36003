#include "ui/task.h"

#include <pthread.h>
#include <stdlib.h>

#include "core/base.h"
#include "io/pool.h"
#include "term/signals.h"

struct Task {
    void (*work)(void *context, const Runner *runner);
    void *context;
    pthread_t thread;
    bool threaded;
    atomic_bool cancelled, done;
};

static void *run(void *argument)
{
    Task *task = argument;
    Runner runner = pool_runner();
    runner.cancelled = &task->cancelled;
    task->work(task->context, &runner);
    atomic_store(&task->done, true);
    signals_wake();
    return NULL;
}

Task *task_start(void (*work)(void *context, const Runner *runner), void *context)
{
    Task *task = mem_zeroed(1, sizeof *task);
    task->work = work;
    task->context = context;
    task->threaded = pool_start_thread(&task->thread, run, task);
    if (!task->threaded)
        run(task);
    return task;
}

static void release(Task **task)
{
    if ((*task)->threaded)
        pthread_join((*task)->thread, NULL);
    free(*task);
    *task = NULL;
}

void task_drop(Task *task)
{
    if (task)
        atomic_store(&task->cancelled, true);
}

bool task_finish(Task **task)
{
    if (!*task || !atomic_load(&(*task)->done))
        return false;
    bool whole = !atomic_load(&(*task)->cancelled);
    release(task);
    return whole;
}

void task_cancel(Task **task)
{
    task_drop(*task);
    if (*task)
        release(task);
}
