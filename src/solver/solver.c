#include "solver/solver.h"

#include "generator/v1/beam.h"
#include "generator/v2/router.h"
#include "search/sinking.h"

typedef struct {
    BeamBudget budget;
    bool wide; /* whether the router makes its wide search as well */
} Effort;

static const Effort hint_effort = {{42000000, 14000000}, false};

/* The quick scan finds most aces, and costs a tenth as much as the sweep that finds them all. */
static Sinking find_ace(const Hole *hole, Lie from, const Runner *runner, Effort effort)
{
    ShotSearch search = search_open(hole, runner);
    search.budget = effort.budget.pass;
    Sinking ace = sinking_find(&search, from, SCAN_QUICK);
    return ace.fair || hole_moves(hole) ? ace : sinking_sweep(hole, from, runner);
}

/* The most shots that a solution may have, if it is to be better than this one. */
static int shots_to_beat(Solution best)
{
    return best.count ? best.count - 1 : SOLUTION_MAX_SHOTS;
}

static Solution better_of(Solution best, Solution shorter)
{
    return shorter.count ? shorter : best;
}

/* Each search finds ways that the others miss, so every hole gets them all, the cheapest first.
 * They include those of solver_most_par, which is why the par can never be higher than that.
 * `fallback` is set to the most useful shot seen, for when there is no solution. */
static Solution solve(const Hole *hole, Lie from, const Runner *runner, Effort effort,
                      Shot *fallback)
{
    Sinking ace = find_ace(hole, from, runner, effort);
    if (ace.fair)
        return (Solution){1, {ace.shot}};
    ShotSearch search = search_open(hole, runner);
    *fallback = search_straight_shot(hole, from);
    Solution best = router_solve(&search, from, ROUTER_NARROW, SOLUTION_MAX_SHOTS, fallback);
    if (ace.ease > 0)
        *fallback = ace.shot;
    /* The router's width matters only after a landing. */
    if (effort.wide && shots_to_beat(best) > 1)
        best = better_of(best, router_solve(&search, from, ROUTER_WIDE, shots_to_beat(best), NULL));
    int fewest_possible = hole_moves(hole) ? 1 : 2;
    if (shots_to_beat(best) >= fewest_possible)
        best = better_of(best, beam_solve(&search, from, shots_to_beat(best), effort.budget));
    return best;
}

Solution solver_solve(const Hole *hole, Lie from, const Runner *runner)
{
    return solve(hole, from, runner, (Effort){BEAM_BUDGET, true}, &(Shot){0});
}

Shot solver_hint(const Hole *hole, Lie from, const Runner *runner)
{
    Shot fallback = {0};
    Solution solution = solve(hole, from, runner, hint_effort, &fallback);
    return solution.count ? solution.shots[0] : fallback;
}

int solver_most_par(const Hole *hole, const Runner *runner)
{
    ShotSearch search = search_open(hole, runner);
    Lie tee = lie_tee(hole);
    if (hole_is_classic(hole))
        return solution_par(beam_solve(&search, tee, SOLUTION_MAX_SHOTS, BEAM_BUDGET));
    Solution solution = router_solve(&search, tee, ROUTER_NARROW, SOLUTION_MAX_SHOTS, NULL);
    if (solution.count == 0)
        solution = router_solve(&search, tee, ROUTER_WIDE, SOLUTION_MAX_SHOTS, NULL);
    return solution_par(solution);
}
