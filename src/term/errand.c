#include "term/errand.h"

#include <assert.h>

static void run(void *context, const Runner *runner)
{
    Errand *errand = context;
    Runner own = *runner;
    own.cancelled = &errand->dropped;
    errand->work(errand->context, &own);
}

void errand_start(Errand *errand, void (*work)(void *context, const Runner *runner), void *context)
{
    assert(!errand_is_busy(errand));
    atomic_store(&errand->dropped, false);
    errand->work = work;
    errand->context = context;
    errand->task = task_start(run, errand);
}

void errand_drop(Errand *errand)
{
    atomic_store(&errand->dropped, true);
}

bool errand_finish(Errand *errand)
{
    return task_finish(&errand->task) && !atomic_load(&errand->dropped);
}

void errand_close(Errand *errand)
{
    errand_drop(errand);
    task_cancel(&errand->task);
}
