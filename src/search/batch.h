/* Flies many shots from one lie at once, on vector instructions. Each ends exactly as
 * flight_simulate would end it: the vectors only carry a comet through empty space, and any step
 * that might end a shot or touch an object is taken by flight_step itself.
 * Pinned: only the count of steps that batch_fly returns, on which generator 1's budget depends. */
#ifndef SEARCH_BATCH_H
#define SEARCH_BATCH_H

#include <stdatomic.h>

#include "core/flight.h"

#define BATCH_MAX_SHOTS 904 /* a whole quick scan, so that its planets are placed only once */

/* From the narrowest to the widest. */
typedef enum {
    LANES_BEST, /* the widest that this machine has */
    LANES_PLAIN,
    LANES_SSE2,
    LANES_NEON,
    LANES_AVX2,
    LANES_AVX512,
    LANES_COUNT
} Lanes;

/* The work that a search has left, which threads share. A step of one comet on vector
 * instructions takes its hole's weight. The search is to stop when this is below 0. */
typedef atomic_llong Meter;

/* Shots are known by number, so that neither they nor their results need an array. */
typedef struct {
    const Hole *hole;
    Lie from;
    int wait; /* for all of them: a shot's own is ignored */
    Shot (*shot)(const void *context, int number);
    /* Called once a shot, in no useful order. The flight has no record of its assists. */
    void (*ended)(void *context, int number, const Flight *flight);
    void *context;
    /* If not 0, shots still flying after this many steps are dropped, and `ended` is not called. */
    int most_steps;
} Batch;

bool batch_has(Lanes lanes);
const char *batch_lanes_name(Lanes lanes);

/* Flies `count` shots, BATCH_MAX_SHOTS at most, numbered from `first`. Returns their steps.
 * If there is a meter and it runs out, the shots still flying are dropped. */
int batch_fly(const Batch *batch, int first, int count, Lanes lanes, Meter *meter);

#endif
