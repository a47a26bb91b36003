#include "generator/v2/router.h"

#include <stdlib.h>

#include "search/distance.h"
#include "search/survey.h"

#define SPARE 3               /* candidates for each place in the beam, since some prove unfair */
#define CANDIDATES_APART 17.0 /* of two landings nearer than this, only the cheaper is kept */
#define SAME_LIE 8.0
#define NEIGHBOUR_COST 7 /* in units of distance, for each neighbour that ends otherwise */
#define SHORT_FLIGHT 75  /* rough steps: a longer one is harder to judge by eye */
#define STEP_COST 0.3
#define SINK_CANDIDATES 4
#define NEAR_MISS 5.0
#define PATCH 9 /* shots a side, a degree and two points of power apart */

typedef struct {
    Solution shots;
    Lie lie;
    double ease; /* the product of its shots' ease */
} Route;

/* A shot of a survey that is worth a closer survey_routes. */
typedef struct {
    int route, alike;
    double cost;
    Shot shot;
    Guess guess;
} Candidate;

typedef struct {
    int count, most;
    Candidate candidates[SPARE * ROUTER_WIDE]; /* the cheapest first */
} CandidateList;

typedef struct {
    ShotSearch *search;
    RoughSurvey survey;
    Distances distances;
    CandidateList landings;
    int route_count;
    Route routes[1 + (SOLUTION_MAX_SHOTS - 1) * ROUTER_WIDE], best;
} Router;

static Rough rough_from(const Router *router, Lie lie, int wait)
{
    const ShotSearch *search = router->search;
    return (Rough){search->hole, lie, wait, runner_lanes(search->runner), 0};
}

static bool candidates_alike(const Candidate *a, const Candidate *b)
{
    if (a->route != NO_BODY)
        return a->guess.ending.lit == b->guess.ending.lit &&
               vec_within(a->guess.position, b->guess.position, CANDIDATES_APART);
    int turn = int_wrap(a->shot.angle - b->shot.angle + SHOT_TURN / 2, SHOT_TURN) - SHOT_TURN / 2;
    return abs(turn) <= 2 * SURVEY_DEGREES * SHOT_DEGREE &&
           abs(a->shot.power - b->shot.power) <= SURVEY_POWER;
}

static void keep_if_cheap(CandidateList *candidates, const Candidate *candidate)
{
    int place = candidates->count;
    if (place == candidates->most && candidates->candidates[--place].cost <= candidate->cost)
        return;
    for (int i = 0; i < candidates->count; i++) {
        if (!candidates_alike(candidate, &candidates->candidates[i]))
            continue;
        if (candidates->candidates[i].cost <= candidate->cost)
            return;
        place = i;
        break;
    }
    candidates->count = int_max(candidates->count, place + 1);
    for (; place > 0 && candidates->candidates[place - 1].cost > candidate->cost; place--)
        candidates->candidates[place] = candidates->candidates[place - 1];
    candidates->candidates[place] = *candidate;
}

/* How much room for error a cell of a patch has. It is 0 unless the cell and its four neighbours
 * all hit, and grows with the hits around it. */
static int margin_of(const bool *hits, int cell)
{
    if (!hits[cell] || !hits[cell - 1] || !hits[cell + 1] || !hits[cell - PATCH] ||
        !hits[cell + PATCH])
        return 0;
    int margin = 0;
    for (int other = 0; other < PATCH * PATCH; other++) {
        int across = other / PATCH - cell / PATCH;
        int up = other % PATCH - cell % PATCH;
        margin += hits[other] * (100 / (2 + across * across + up * up));
    }
    return margin;
}

/* Moves the shot to a fair one nearby with that ending. Returns its ease, up to 1, or 0. */
static double refine(Router *router, Lie from, Ending ending, double to_beat, Shot *shot)
{
    Shot shots[PATCH * PATCH];
    Guess guesses[PATCH * PATCH];
    bool hits[PATCH * PATCH];
    int margins[PATCH * PATCH] = {0};
    Rough rough = rough_from(router, from, shot->wait);
    for (int cell = 0; cell < PATCH * PATCH; cell++)
        shots[cell] = shot_off(*shot, (cell / PATCH - PATCH / 2) * SHOT_DEGREE,
                               (cell % PATCH - PATCH / 2) * FAIR_POWER);
    rough_fly(&rough, shots, PATCH * PATCH, guesses, NULL);
    for (int cell = 0; cell < PATCH * PATCH; cell++)
        hits[cell] = ending_equal(guesses[cell].ending, ending);
    for (int cell = PATCH; cell < PATCH * (PATCH - 1); cell++)
        if (cell % PATCH > 0 && cell % PATCH < PATCH - 1)
            margins[cell] = margin_of(hits, cell);
    for (int tries = 0; tries < 2; tries++) {
        int best = 0;
        for (int cell = 0; cell < PATCH * PATCH; cell++)
            best = margins[cell] > margins[best] ? cell : best;
        double ease = margins[best] / 800.0;
        if (ease <= to_beat)
            break;
        *shot = shots[best];
        if (search_is_fair(router->search, from, *shot))
            return ease;
        margins[best] = 0;
    }
    return 0;
}

static Route extended(Route route, Shot shot, double ease)
{
    route.shots.shots[route.shots.count++] = shot;
    route.ease *= ease;
    return route;
}

static void find_finish(Router *router, const Route *route)
{
    const RoughSurvey *survey = &router->survey;
    Ending sunk = {REST_SUNK, hole_all_beacons(router->search->hole)};
    CandidateList *candidates = &(CandidateList){.most = SINK_CANDIDATES};
    for (int cell = 0; cell < survey->count; cell++) {
        const Guess *guess = &survey->guesses[cell];
        int alike =
            guess->ending.place == REST_SUNK ? survey_alike_neighbours(survey, cell) + 1 : 0;
        if (guess->miss < NEAR_MISS)
            keep_if_cheap(candidates, &(Candidate){NO_BODY, alike, guess->miss - alike,
                                                   survey->shots[cell], *guess});
    }
    for (int i = 0; i < candidates->count; i++) {
        Shot shot = candidates->candidates[i].shot;
        double ease = refine(router, route->lie, sunk, router->best.ease / route->ease, &shot);
        if (ease > 0 && solution_sinks(router->search->hole, route->lie, (Solution){1, {shot}}))
            router->best = extended(*route, shot, ease);
    }
}

static bool is_new(const Router *router, Vec position, BeaconSet lit)
{
    for (const Route *old = router->routes; old < router->routes + router->route_count; old++)
        if (old->lie.lit == lit && vec_within(old->lie.position, position, SAME_LIE))
            return false;
    return true;
}

static void note_landings(Router *router, int route)
{
    const RoughSurvey *survey = &router->survey;
    CandidateList *candidates = &router->landings;
    for (int cell = 0; cell < survey->count; cell++) {
        const Guess *guess = &survey->guesses[cell];
        if (guess->ending.place < REST_PLANET)
            continue;
        int left = distance_left(&router->distances, guess->position,
                                 vec_scale(guess->velocity, -1), guess->ending.lit);
        left += (int)(STEP_COST * int_max(guess->steps - SHORT_FLIGHT, 0));
        if ((candidates->count == candidates->most &&
             left >= candidates->candidates[candidates->count - 1].cost) ||
            !is_new(router, guess->position, guess->ending.lit))
            continue;
        int alike = survey_alike_neighbours(survey, cell);
        keep_if_cheap(candidates, &(Candidate){route, alike, left + NEIGHBOUR_COST * (4 - alike),
                                               survey->shots[cell], *guess});
    }
}

static void follow(Router *router, const Candidate *candidate)
{
    const Route *route = &router->routes[candidate->route];
    Shot shot = candidate->shot;
    if (!(candidate->alike >= 3 && search_is_fair(router->search, route->lie, shot)) &&
        refine(router, route->lie, candidate->guess.ending, 0, &shot) == 0)
        return;
    Flight flight;
    flight_simulate(&flight, router->search->hole, route->lie, shot, NULL);
    Route next = extended(*route, shot,
                          (candidate->alike + 2) / 6.0 * SHORT_FLIGHT /
                              int_max(candidate->guess.steps, SHORT_FLIGHT));
    next.lie = flight_lie(&flight);
    if (flight.outcome != OUTCOME_SUNK)
        router->routes[router->route_count++] = next;
}

/* Looks for a find_finish from the routes from `first` on, and for landings unless this shot is the
 * last. */
static void survey_routes(Router *router, int first, bool last)
{
    const Hole *hole = router->search->hole;
    for (int number = first; number < router->route_count && !search_over(router->search);
         number++) {
        const Route *route = &router->routes[number];
        for (int phase = 0; phase < (hole_moves(hole) ? ROUTER_PHASES : 1); phase++) {
            Rough rough =
                rough_from(router, route->lie, search_wait(hole, route->lie, phase, ROUTER_PHASES));
            survey_fill(&router->survey, &rough);
            find_finish(router, route);
            if (last || router->best.ease > 0)
                continue;
            if (number == 0 && phase == 0)
                distances_measure(&router->distances, hole);
            note_landings(router, number);
        }
    }
}

Solution router_solve(ShotSearch *search, Lie from, int width, int most, Shot *approach)
{
    Router *router = mem_resize(NULL, 1, sizeof *router);
    router->search = search;
    router->best = (Route){0};
    router->routes[0] = (Route){.lie = from, .ease = 1};
    router->route_count = 1;
    for (int shots = 1, first = 0; shots <= most && router->best.ease == 0 && !search_over(search);
         shots++) {
        router->landings.count = 0;
        router->landings.most = SPARE * width;
        survey_routes(router, first, shots == most);
        first = router->route_count;
        for (int i = 0; i < router->landings.count && router->route_count < first + width &&
                        router->best.ease == 0 && !search_over(search);
             i++)
            follow(router, &router->landings.candidates[i]);
    }
    if (approach && router->route_count > 1)
        *approach = router->routes[1].shots.shots[0];
    Solution solution = router->best.shots;
    free(router);
    return solution;
}
