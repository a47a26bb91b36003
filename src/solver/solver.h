/* Finds shots that a person can find. A shot is fair if it lies on a whole degree and still does
 * its job (sinking, or landing on the same planet) one degree or two points of power to either
 * side, and, where planets move, with six steps more or less of waiting. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "core/flight.h"
#include "solver/search.h"

#define SOLVER_MAX_SHOTS 4
#define SOLVER_UNSOLVED_PAR 5

typedef struct {
    int count; /* 0 if none was found */
    Shot shots[SOLVER_MAX_SHOTS];
} Solution;

/* A shortest fair solution from a lie, replayed through flight_step before it is returned. Where
 * nothing moves, no fair single shot is missed; waits and landings are sampled. What it finds
 * decides which layouts the generator keeps, so any change to that changes players' seeds.
 */
Solution solver_solve(const Hole *hole, Lie from, const Runner *runner);

/* The same from the tee, with a budget of its own. The search learns its most_sink_rate. */
Solution solver_solve_tee(Search *search);

/* The next shot of a fair solution if one is found quickly, or else the most useful shot seen. */
Shot solver_hint(const Hole *hole, Lie from, const Runner *runner);

/* Flies the shots in a row, and returns whether the comet sinks. */
bool solver_replay(const Hole *hole, Lie from, Solution solution);

/* By how many degrees, left and right together, the most bent of these shots from the tee turns. */
double solver_turning(const Hole *hole, Solution solution);

/* At the black hole, with full power. */
Shot solver_straight_shot(const Hole *hole, Lie from);

/* The fraction of a uniform grid of tee shots that sink. */
double solver_sink_rate(const Hole *hole, const Runner *runner);

static inline int solver_par(Solution solution)
{
    return solution.count ? solution.count + 1 : SOLVER_UNSOLVED_PAR;
}

#endif
