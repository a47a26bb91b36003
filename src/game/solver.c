#include "game/solver.h"

#include "core/trig.h"
#include "game/landing.h"
#include "game/window.h"

#define BEAM 32    /* the lies kept after each shot */
#define COMPARED 3 /* a finish found from one lie is compared with those from this many more */
#define EXPANDED 8 /* the lies that are searched for further landings */

/* In pulls. Each is spent anew on every number of shots, so that none starves the next. */
#define SOLVE_BUDGET 300000000
#define HINT_BUDGET 12000000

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
    Search search;
    Shores reached;
    Window gamble;     /* the best shot that sinks at once, fair or not */
    Solution approach; /* the most promising first landing */
} Solver;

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
    for (int i = 0; i < end && !search_over(&solver->search); i++) {
        const Route *route = &beam->routes[i];
        Window window = window_find(&solver->search, route->lie, scan);
        if (route->shots.count == 0 && window.ease > solver->gamble.ease)
            solver->gamble = window;
        if (window.fair && window.ease > ease) {
            ease = window.ease;
            solution = extended(route->shots, window.shot);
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

static void land_once_more(Solver *solver, Beam *beam)
{
    Beam next = {0};
    for (int i = 0; i < int_min(beam->count, EXPANDED) && !search_over(&solver->search); i++) {
        const Route *route = &beam->routes[i];
        Landing landings[BEAM];
        int count = landing_find(&solver->search, route->lie, &solver->reached, landings, BEAM);
        for (int j = 0; j < count; j++) {
            Solution shots = extended(route->shots, landings[j].shot);
            beam_insert(&next, (Route){shots, landings[j].lie, landings[j].cost});
        }
    }
    *beam = next;
    if (next.count > 0 && solver->approach.count == 0)
        solver->approach = next.routes[0].shots;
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
static Solution solve(Solver *solver, Lie from, int64_t budget)
{
    Search *search = &solver->search;
    Beam beam = {1, {{.lie = from}}};
    for (int shots = 1; shots <= SOLVER_MAX_SHOTS && beam.count > 0; shots++) {
        if (shots > 1) {
            search->budget = budget / 2;
            land_once_more(solver, &beam);
        }
        search->budget = budget;
        Solution solution = finish(solver, &beam, SCAN_QUICK);
        if (solution.count == 0)
            solution = finish(solver, &beam, SCAN_FULL);
        if (runner_cancelled(search->runner))
            break;
        if (solution.count > 0 && solver_replay(search->hole, from, solution))
            return solution;
    }
    return (Solution){0};
}

Solution solver_solve(const Hole *hole, Lie from, const Runner *runner)
{
    Solver solver = {.search = search_open(hole, runner)};
    return solve(&solver, from, SOLVE_BUDGET);
}

Shot solver_straight_shot(const Hole *hole, Lie from)
{
    double degrees = trig_bearing(vec_sub(hole->blackhole, from.position));
    return (Shot){.angle = (int)(degrees * SHOT_DEGREE + 0.5) % SHOT_TURN, .power = SHOT_MAX_POWER};
}

Shot solver_hint(const Hole *hole, Lie from, const Runner *runner)
{
    Solver solver = {.search = search_open(hole, runner)};
    Solution solution = solve(&solver, from, HINT_BUDGET);
    if (solution.count > 0)
        return solution.shots[0];
    if (solver.gamble.ease > 0)
        return solver.gamble.shot;
    return solver.approach.count > 0 ? solver.approach.shots[0] : solver_straight_shot(hole, from);
}

double solver_sink_rate(const Hole *hole, const Runner *runner)
{
    Search search = search_open(hole, runner);
    return window_sink_rate(&search, lie_tee(hole));
}
