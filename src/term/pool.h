/* Spreads a search over the machine's cores. */
#ifndef TERM_POOL_H
#define TERM_POOL_H

#include "game/runner.h"

/* One thread a core, or as many as SLINGSTAR_THREADS says. */
Runner pool_runner(void);

#endif
