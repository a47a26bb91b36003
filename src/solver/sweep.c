#include "solver/sweep.h"

/* Fewer shots than this are flown before another thread could wake. */
#define LEAST_TO_SHARE 128

typedef struct {
    const Batch *batch;
    const Runner *runner;
    int first, count, parts;
    atomic_size_t steps;
} Sweep;

static int part_start(const Sweep *sweep, int part)
{
    return sweep->first + (int)((int64_t)sweep->count * part / sweep->parts);
}

static void fly_part(void *context, int part)
{
    Sweep *sweep = context;
    if (runner_cancelled(sweep->runner))
        return;
    int first = part_start(sweep, part);
    int count = part_start(sweep, part + 1) - first;
    Lanes lanes = sweep->runner ? sweep->runner->lanes : LANES_BEST;
    atomic_fetch_add(&sweep->steps, (size_t)batch_fly(sweep->batch, first, count, lanes));
}

int64_t sweep_fly(const Batch *batch, int first, int count, const Runner *runner)
{
    Sweep sweep = {batch, runner, first, count, (count + BATCH_MAX_SHOTS - 1) / BATCH_MAX_SHOTS, 0};
    if (count >= LEAST_TO_SHARE && runner && runner->run)
        sweep.parts += sweep.parts % 2;
    runner_run(runner, fly_part, &sweep, sweep.parts);
    return (int64_t)atomic_load(&sweep.steps);
}
