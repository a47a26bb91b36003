/* Finds a fair shot that sinks. The shots that sink from a lie form windows in the plane of angle
 * and power; this samples the plane, fills in each window it touches, and picks a middle. */
#ifndef SOLVER_SINKING_H
#define SOLVER_SINKING_H

#include "solver/search.h"

typedef struct {
    Shot shot;
    bool fair;
    /* The share of the shots around it that sink too, the nearest counting most, in thousandths.
     * It is 0 only if no shot was seen to sink. */
    int ease;
} Sinking;

/* The middle of the widest window found. An unfair one is returned if there is no other. Where
 * nothing moves, a full scan misses no fair shot. */
Sinking sinking_find(Search *search, Lie from, Scan scan);

#endif
