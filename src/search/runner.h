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

static inline bool runner_cancelled(const Runner *runner)
{
    return runner && runner->cancelled && atomic_load(runner->cancelled);
}

#endif
