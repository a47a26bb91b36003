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

typedef struct {
    Solution best;
    Shot fallback;  /* the most useful shot seen, for when there is no solution */
    bool gives_par; /* the searches of solver_most_par were made, so its par is no higher */
} Findings;

/* How far a search had got when it was stopped depends on the threads, so it counts for nothing. */
static void keep_shorter(Findings *found, Solution shorter, const Runner *runner)
{
    if (shorter.count && !runner_cancelled(runner))
        found->best = shorter;
}

/* Each search finds ways that the others miss, so every hole gets them all, the cheapest first. */
static Findings solve(const Hole *hole, Lie from, const Runner *lent, Effort effort)
{
    Meter meter;
    Runner metered = runner_metered(lent, &meter);
    const Runner *runner = &metered;
    Findings found = {.fallback = search_straight_shot(hole, from)};
    Sinking ace = find_ace(hole, from, runner, effort);
    if (runner_cancelled(runner))
        return found;
    if (ace.fair)
        return (Findings){{1, {ace.shot}}, .gives_par = true};
    ShotSearch search = search_open(hole, runner);
    keep_shorter(&found,
                 router_solve(&search, from, ROUTER_NARROW, SOLUTION_MAX_SHOTS, &found.fallback),
                 runner);
    if (ace.ease > 0)
        found.fallback = ace.shot;
    /* The router's width matters only after a landing. */
    if (effort.wide && shots_to_beat(found.best) > 1)
        keep_shorter(&found,
                     router_solve(&search, from, ROUTER_WIDE, shots_to_beat(found.best), NULL),
                     runner);
    found.gives_par = !hole_is_classic(hole) && (found.best.count || !runner_cancelled(runner));
    int fewest_possible = hole_moves(hole) ? 1 : 2;
    if (shots_to_beat(found.best) >= fewest_possible)
        keep_shorter(&found, beam_solve(&search, from, shots_to_beat(found.best), effort.budget),
                     runner);
    found.gives_par |= !runner_cancelled(runner);
    return found;
}

Solution solver_solve(const Hole *hole, Lie from, const Runner *runner)
{
    return solve(hole, from, runner, (Effort){BEAM_BUDGET, true}).best;
}

int solver_par(const Hole *hole, const Runner *runner)
{
    Findings found = solve(hole, lie_tee(hole), runner, (Effort){BEAM_BUDGET, true});
    return found.gives_par ? solution_par(found.best) : 0;
}

Shot solver_hint(const Hole *hole, Lie from, const Runner *runner)
{
    Findings found = solve(hole, from, runner, hint_effort);
    return found.best.count ? found.best.shots[0] : found.fallback;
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
