/* Finds a fair shot that sinks. The shots that sink from a lie form windows in the plane of angle
 * and power; this samples the plane, fills in each window it touches, and picks a middle.
 * Pinned: generator 1 keeps or rejects a layout by the shot that sinking_find chooses. */
#ifndef SEARCH_SINKING_H
#define SEARCH_SINKING_H

#include "search/search.h"

typedef struct {
    Shot shot;
    bool fair;
    /* The share of the shots around it that sink too, the nearest counting most, in thousandths.
     * It is 0 only if no shot was seen to sink. */
    int ease;
} Sinking;

/* The middle of the widest window found. An unfair one is returned if there is no other. */
Sinking sinking_find(ShotSearch *search, Lie from, Scan scan);

/* The same with no wait and no budget. On a hole where nothing moves, it misses no fair shot. */
Sinking sinking_sweep(const Hole *hole, Lie from, const Runner *runner);

/* The fraction of a uniform grid of tee shots that sink. */
double sinking_rate(const Hole *hole, const Runner *runner);

#endif
