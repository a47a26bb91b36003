/* Spreads a search over the machine's cores. The threads start when they are first needed, take no
 * signals, and sleep without a timeout between searches. Any thread may use the runner at any
 * time. */
#ifndef IO_POOL_H
#define IO_POOL_H

#include <pthread.h>

#include "search/runner.h"

Runner pool_runner(void);

/* Sets the `most_work` of every runner from now on. Call it before any thread starts. */
void pool_limit_work(int64_t work);

/* How many threads share a search, its caller included: as many as SLINGSTAR_THREADS says, or if
 * that is not a positive number, one for each core that the process may use, up to 4. */
int pool_threads(void);

/* Starts a thread with room for the solver, which leaves signals to the main thread. */
bool pool_start_thread(pthread_t *thread, void *(*body)(void *), void *argument);

#endif
