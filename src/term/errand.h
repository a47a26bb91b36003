/* A task whose question may change while it runs. Dropping it never waits, as task_cancel does. */
#ifndef TERM_ERRAND_H
#define TERM_ERRAND_H

#include "term/task.h"

/* Starts as {0}, and must not move in memory while it is busy. */
typedef struct {
    Task *task;
    atomic_bool dropped;
    void (*work)(void *context, const Runner *runner);
    void *context;
} Errand;

/* While it is busy, dropped or not, its context is not the caller's to touch. */
static inline bool errand_is_busy(const Errand *errand)
{
    return errand->task;
}

/* It must not be busy. */
void errand_start(Errand *errand, void (*work)(void *context, const Runner *runner), void *context);

/* Asks it to end soon. The loop wakes when it has. */
void errand_drop(Errand *errand);

/* Releases it if it has ended. True if it ran to its end without being dropped. */
bool errand_finish(Errand *errand);

/* Drops it, and waits. */
void errand_close(Errand *errand);

#endif
