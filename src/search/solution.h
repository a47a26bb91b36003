/* The shots that sink a hole, and the par that they give it.
 * Pinned: the generators judge their holes with these functions. */
#ifndef SEARCH_SOLUTION_H
#define SEARCH_SOLUTION_H

#include "search/search.h"

#define SOLUTION_MAX_SHOTS 4
#define UNSOLVED_PAR 5

typedef struct {
    int count; /* 0 if none was found */
    Shot shots[SOLUTION_MAX_SHOTS];
} Solution;

/* Flies the shots in a row, and returns whether the comet sinks. */
bool solution_sinks(const Hole *hole, Lie from, Solution solution);

/* By how many degrees, left and right together, the most bent of these shots from the tee turns. */
double solution_turning(const Hole *hole, Solution solution);

static inline int solution_par(Solution solution)
{
    return solution.count ? solution.count + 1 : UNSOLVED_PAR;
}

#endif
