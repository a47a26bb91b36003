/* Lends threads to code that has none of its own. With a NULL runner, jobs run in turn on the
 * calling thread and are never cancelled. No result may depend on which runner was used. */
#ifndef SEARCH_RUNNER_H
#define SEARCH_RUNNER_H

#include <stdatomic.h>
#include <stdbool.h>

#include "search/batch.h"

typedef void Job(void *context, int index);

typedef struct {
    /* Calls job(context, i) for each i below count, in any order and on any thread, and returns
     * when all are done. A job may call it again. */
    void (*run)(Job *job, void *context, int count);
    /* May be NULL. Once set, a search returns soon, with a result that means nothing. */
    const atomic_bool *cancelled;
    /* Only tests and benchmarks set this, to compare instruction sets. */
    Lanes lanes;
    /* If not 0, the solver and the shot map give up after this much work. A generator never does.
     */
    int64_t most_work;
    Meter *meter; /* set only by runner_metered */
} Runner;

static inline void runner_run(const Runner *runner, Job *job, void *context, int count)
{
    if (runner && runner->run)
        runner->run(job, context, count);
    else
        for (int i = 0; i < count; i++)
            job(context, i);
}

static inline Lanes runner_lanes(const Runner *runner)
{
    return runner ? runner->lanes : LANES_BEST;
}

/* A runner for one search, which counts as cancelled once it has done `most_work`. */
static inline Runner runner_metered(const Runner *runner, Meter *meter)
{
    Runner metered = runner ? *runner : (Runner){0};
    atomic_init(meter, metered.most_work);
    metered.meter = metered.most_work ? meter : NULL;
    return metered;
}

static inline bool runner_cancelled(const Runner *runner)
{
    return runner && ((runner->cancelled && atomic_load(runner->cancelled)) ||
                      (runner->meter && atomic_load(runner->meter) < 0));
}

#endif
