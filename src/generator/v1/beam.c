#include "generator/v1/beam.h"

#include "generator/v1/landing.h"
#include "search/sinking.h"

#define BEAM 96       /* the lies kept after each shot */
#define QUICK_BEAM 16 /* those that a quick search tries */
#define EXPANDED 8    /* those that are searched for further landings */
#define COMPARED 3    /* a finish found from one lie is compared with those from this many more */

/* Fair landings in a row, and where they leave the comet. */
typedef struct {
    Solution shots;
    Lie lie;
    int cost;
} Route;

/* Routes of one length, the most promising first. */
typedef struct {
    int count;
    Route routes[BEAM];
} Beam;

typedef struct {
    Search search; /* with the budget of the pass under way */
    Budget left;   /* not yet given to any pass */
    Shores reached;
} Solver;

static void begin_pass(Solver *solver)
{
    Budget *left = &solver->left;
    left->whole += solver->search.budget;
    solver->search.budget = left->whole < left->pass ? left->whole : left->pass;
    left->whole -= solver->search.budget;
}

static Solution extended(Solution solution, Shot shot)
{
    solution.shots[solution.count++] = shot;
    return solution;
}

static Solution finish(Solver *solver, const Beam *beam, Scan scan)
{
    Solution solution = {0};
    int ease = 0;
    int end = beam->count;
    begin_pass(solver);
    for (int i = 0; i < end && !search_over(&solver->search); i++) {
        const Route *route = &beam->routes[i];
        Sinking sinking = sinking_find(&solver->search, route->lie, scan);
        if (sinking.fair && sinking.ease > ease) {
            ease = sinking.ease;
            solution = extended(route->shots, sinking.shot);
            end = int_min(end, i + 1 + COMPARED);
        }
    }
    return solution;
}

static void beam_insert(Beam *beam, Route route)
{
    if (beam->count == BEAM && beam->routes[BEAM - 1].cost <= route.cost)
        return;
    beam->count = int_min(beam->count + 1, BEAM);
    int place = beam->count - 1;
    for (; place > 0 && beam->routes[place - 1].cost > route.cost; place--)
        beam->routes[place] = beam->routes[place - 1];
    beam->routes[place] = route;
}

/* Adds to `next` the routes that are one landing longer than the best of `beam`. */
static void land(Solver *solver, const Beam *beam, Scan scan, Beam *next)
{
    Search *search = &solver->search;
    int wanted = scan == SCAN_QUICK ? QUICK_BEAM : BEAM;
    begin_pass(solver);
    for (int i = 0; i < int_min(beam->count, EXPANDED) && !search_over(search); i++) {
        const Route *route = &beam->routes[i];
        Landing landings[BEAM];
        int count = landing_find(search, route->lie, scan, &solver->reached, landings, wanted);
        for (int j = 0; j < count; j++) {
            Solution shots = extended(route->shots, landings[j].shot);
            beam_insert(next, (Route){shots, landings[j].lie, landings[j].cost});
        }
    }
}

/* Makes the beam's routes one landing longer, and looks for a finish: first cheaply, then from the
 * shores that only a close look reaches, then with a close look from all of them. */
static Solution deepen(Solver *solver, Beam *beam)
{
    Beam all = {0};
    for (Scan scan = SCAN_QUICK; scan <= SCAN_FULL; scan++) {
        Beam found = {0};
        land(solver, beam, scan, &found);
        Solution solution = finish(solver, &found, SCAN_QUICK);
        if (solution.count > 0)
            return solution;
        for (int i = 0; i < found.count; i++)
            beam_insert(&all, found.routes[i]);
    }
    *beam = all;
    return finish(solver, beam, SCAN_FULL);
}

/* The search is breadth first, so the first solution is the shortest. */
Solution beam_solve(Search *search, Lie from, int most, Budget budget)
{
    Solver solver = {{search->hole, search->runner, 0, 1}, .left = budget};
    Beam beam = {1, {{.lie = from}}};
    Solution solution = finish(&solver, &beam, SCAN_QUICK);
    if (solution.count == 0)
        solution = finish(&solver, &beam, SCAN_FULL);
    for (int shots = 2; shots <= most && solution.count == 0; shots++)
        solution = deepen(&solver, &beam);
    search->most_sink_rate = solver.search.most_sink_rate;
    return solution_sinks(search->hole, from, solution) ? solution : (Solution){0};
}
