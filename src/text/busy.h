/* Slow work outside the full screen: after a moment it is named on standard error, if that is a
 * terminal, and a signal that ends the game cancels it. */
#ifndef TEXT_BUSY_H
#define TEXT_BUSY_H

#include <pthread.h>

#include "search/runner.h"

typedef struct {
    Text what;
    Runner runner;
    atomic_bool cancelled;
    bool has_thread, finished;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t ended;
} Busy;

/* Returns the runner for the work. Nothing may be printed until busy_end. */
const Runner *busy_begin(Busy *busy, const char *what);
/* False if the work was cancelled, and its result means nothing. */
bool busy_end(Busy *busy);

/* Turns the progress line off. On a pseudo-terminal it would be mixed into output that a program
 * reads. */
void busy_set_quiet(void);

#endif
