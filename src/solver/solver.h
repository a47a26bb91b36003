/* The one search behind par, hints, `solve` and the editor. No generator calls it, so it may be
 * improved freely, as long as the par that it gives is never above solver_most_par. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "search/solution.h"

#define SOLVER_LEAST_PAR 2

/* The shortest fair solution that it finds from a lie. Where nothing moves, it misses no fair shot
 * that sinks at once. Waits and landings are only sampled. At the runner's `most_work` it settles
 * for what it has found so far, and so does a hint. */
Solution solver_solve(const Hole *hole, Lie from, const Runner *runner);

/* The par of that solution from the tee; or 0 if the work ran out before it was sure to be true. */
int solver_par(const Hole *hole, const Runner *runner);

/* The next shot of a fair solution if one is found quickly, or else the most useful shot seen. */
Shot solver_hint(const Hole *hole, Lie from, const Runner *runner);

/* The highest par that any version of the game works out for this hole. A stored par is true if it
 * is from SOLVER_LEAST_PAR up to this. Pinned: it is the par that versions 1 and 2 stored. */
int solver_most_par(const Hole *hole, const Runner *runner);

#endif
