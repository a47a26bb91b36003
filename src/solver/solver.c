#include "solver/solver.h"

#include "core/trig.h"
#include "solver/landing.h"
#include "solver/router.h"
#include "solver/sinking.h"

#define BEAM 96       /* the lies kept after each shot */
#define QUICK_BEAM 16 /* those that a quick search tries */
#define EXPANDED 8    /* those that are searched for further landings */
#define COMPARED 3    /* a finish found from one lie is compared with those from this many more */

/* In pulls. A pass gets only a share of the whole, so that it cannot starve those after it. */
typedef struct {
    int64_t whole, pass;
} Budget;

static const Budget solve_budget = {1000000000, 125000000};
static const Budget hint_budget = {42000000, 14000000};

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
    Sinking gamble;    /* the best shot that sinks at once, fair or not */
    Solution approach; /* the most promising first landing */
} Solver;

static Solver solver_open(const Hole *hole, const Runner *runner, Budget budget)
{
    return (Solver){.search = {hole, runner, 0, 1}, .left = budget};
}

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
        if (route->shots.count == 0 && sinking.ease > solver->gamble.ease)
            solver->gamble = sinking;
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
    if (next->count > 0 && solver->approach.count == 0)
        solver->approach = next->routes[0].shots;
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

bool solver_replay(const Hole *hole, Lie from, Solution solution)
{
    Flight flight = {0};
    Lie lie = from;
    for (int i = 0; i < solution.count && flight.outcome != OUTCOME_SUNK; i++) {
        flight_simulate(&flight, hole, lie, solution.shots[i], NULL);
        lie = flight_lie(&flight);
    }
    return flight.outcome == OUTCOME_SUNK;
}

/* Breadth first, so that the first solution is the shortest. */
static Solution solve(Solver *solver, Lie from)
{
    Beam beam = {1, {{.lie = from}}};
    Solution solution = finish(solver, &beam, SCAN_QUICK);
    if (solution.count == 0)
        solution = finish(solver, &beam, SCAN_FULL);
    for (int shots = 2; shots <= SOLVER_MAX_SHOTS && solution.count == 0; shots++)
        solution = deepen(solver, &beam);
    return solver_replay(solver->search.hole, from, solution) ? solution : (Solution){0};
}

Solution solver_solve(const Hole *hole, Lie from, const Runner *runner)
{
    if (hole_is_classic(hole)) {
        Solver solver = solver_open(hole, runner, solve_budget);
        return solve(&solver, from);
    }
    Search search = search_open(hole, runner);
    Solution solution = router_solve(&search, from, ROUTER_NARROW, SOLVER_MAX_SHOTS, NULL);
    return solution.count ? solution
                          : router_solve(&search, from, ROUTER_WIDE, SOLVER_MAX_SHOTS, NULL);
}

Solution solver_solve_tee(Search *search)
{
    Solver solver = solver_open(search->hole, search->runner, solve_budget);
    Solution solution = solve(&solver, lie_tee(search->hole));
    search->most_sink_rate = solver.search.most_sink_rate;
    return solution;
}

double solver_turning(const Hole *hole, Solution solution)
{
    double most = 0;
    Lie lie = lie_tee(hole);
    for (int i = 0; i < solution.count; i++) {
        Flight flight;
        double turn = 0;
        flight_launch(&flight, hole, lie, solution.shots[i]);
        for (Vec before = vec_unit(flight.velocity); flight_step(&flight);
             before = vec_unit(flight.velocity))
            turn += fabs(vec_cross(before, vec_unit(flight.velocity))) / TRIG_RADIANS;
        most = fmax(most, turn);
        lie = flight_lie(&flight);
    }
    return most;
}

Shot solver_straight_shot(const Hole *hole, Lie from)
{
    double degrees = trig_bearing(vec_sub(hole->blackhole, from.position));
    return (Shot){.angle = (int)(degrees * SHOT_DEGREE + 0.5) % SHOT_TURN, .power = SHOT_MAX_POWER};
}

Shot solver_hint(const Hole *hole, Lie from, const Runner *runner)
{
    if (!hole_is_classic(hole)) {
        Search search = search_open(hole, runner);
        Shot approach = solver_straight_shot(hole, from);
        Solution routed = router_solve(&search, from, ROUTER_NARROW, SOLVER_MAX_SHOTS, &approach);
        return routed.count ? routed.shots[0] : approach;
    }
    Solver solver = solver_open(hole, runner, hint_budget);
    Solution solution = solve(&solver, from);
    if (solution.count > 0)
        return solution.shots[0];
    if (solver.gamble.ease > 0)
        return solver.gamble.shot;
    return solver.approach.count > 0 ? solver.approach.shots[0] : solver_straight_shot(hole, from);
}
