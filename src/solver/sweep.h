/* A batch of any size, spread over a runner's threads. */
#ifndef SOLVER_SWEEP_H
#define SOLVER_SWEEP_H

#include "solver/batch.h"
#include "solver/runner.h"

/* Flies `count` shots, numbered from `first`, and returns their steps. The batch's two functions
 * are called from several threads at once. If the runner is cancelled, some shots are not flown. */
int64_t sweep_fly(const Batch *batch, int first, int count, const Runner *runner);

#endif
