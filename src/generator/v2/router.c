#include "generator/v2/router.h"

#include <stdlib.h>

#include "search/distance.h"
#include "search/survey.h"

#define SPARE 3          /* leads for each place in the beam, since some prove unfair */
#define LEADS_APART 17.0 /* or else one stands for both */
#define SAME_LIE 8.0
#define LONELY_TOLL 7   /* in units of distance, for each neighbour that ends otherwise */
#define SHORT_FLIGHT 75 /* rough steps: a longer one is harder to judge by eye */
#define STEP_TOLL 0.3
#define SINK_LEADS 4
#define NEAR_MISS 5.0
#define PATCH 9 /* shots a side, a degree and two points of power apart */

typedef struct {
    Solution shots;
    Lie lie;
    double ease; /* the product of its shots' */
} Route;

/* A shot of a survey that is worth a closer look. */
typedef struct {
    int route, others_view;
    double cost;
    Shot shot;
    Guess guess;
} Lead;

typedef struct {
    int count, most;
    Lead leads[SPARE * ROUTER_WIDE]; /* the cheapest first */
} Leads;

typedef struct {
    Search *search;
    Survey survey;
    Distances distances;
    Leads landings;
    int route_count;
    Route routes[1 + (SOLUTION_MAX_SHOTS - 1) * ROUTER_WIDE], best;
} Router;

static Rough rough_from(const Router *router, Lie lie, int wait)
{
    const Search *search = router->search;
    return (Rough){search->hole, lie, wait, runner_lanes(search->runner), 0};
}

static bool leads_alike(const Lead *a, const Lead *b)
{
    if (a->route != NO_BODY)
        return a->guess.ending.lit == b->guess.ending.lit &&
               vec_within(a->guess.position, b->guess.position, LEADS_APART);
    int turn = int_wrap(a->shot.angle - b->shot.angle + SHOT_TURN / 2, SHOT_TURN) - SHOT_TURN / 2;
    return abs(turn) <= 2 * SURVEY_DEGREES * SHOT_DEGREE &&
           abs(a->shot.power - b->shot.power) <= SURVEY_POWER;
}

static void offer(Leads *leads, const Lead *lead)
{
    int place = leads->count;
    if (place == leads->most && leads->leads[--place].cost <= lead->cost)
        return;
    for (int i = 0; i < leads->count; i++) {
        if (!leads_alike(lead, &leads->leads[i]))
            continue;
        if (leads->leads[i].cost <= lead->cost)
            return;
        place = i;
        break;
    }
    leads->count = int_max(leads->count, place + 1);
    for (; place > 0 && leads->leads[place - 1].cost > lead->cost; place--)
        leads->leads[place] = leads->leads[place - 1];
    leads->leads[place] = *lead;
}

/* Of a cell in a patch: 0 unless its cross is all hits, and more with more hits around it. */
static int depth_of(const bool *hits, int cell)
{
    if (!hits[cell] || !hits[cell - 1] || !hits[cell + 1] || !hits[cell - PATCH] ||
        !hits[cell + PATCH])
        return 0;
    int depth = 0;
    for (int other = 0; other < PATCH * PATCH; other++) {
        int across = other / PATCH - cell / PATCH;
        int up = other % PATCH - cell % PATCH;
        depth += hits[other] * (100 / (2 + across * across + up * up));
    }
    return depth;
}

/* Moves the shot to a fair one nearby with that ending. Returns its ease, up to 1, or 0. */
static double home_in(Router *router, Lie from, Ending ending, double to_beat, Shot *shot)
{
    Shot shots[PATCH * PATCH];
    Guess guesses[PATCH * PATCH];
    bool hits[PATCH * PATCH];
    int depths[PATCH * PATCH] = {0};
    Rough rough = rough_from(router, from, shot->wait);
    for (int cell = 0; cell < PATCH * PATCH; cell++)
        shots[cell] = shot_off(*shot, (cell / PATCH - PATCH / 2) * SHOT_DEGREE,
                               (cell % PATCH - PATCH / 2) * FAIR_POWER);
    rough_fly(&rough, shots, PATCH * PATCH, guesses, NULL);
    for (int cell = 0; cell < PATCH * PATCH; cell++)
        hits[cell] = ending_equal(guesses[cell].ending, ending);
    for (int cell = PATCH; cell < PATCH * (PATCH - 1); cell++)
        if (cell % PATCH > 0 && cell % PATCH < PATCH - 1)
            depths[cell] = depth_of(hits, cell);
    for (int tries = 0; tries < 2; tries++) {
        int best = 0;
        for (int cell = 0; cell < PATCH * PATCH; cell++)
            best = depths[cell] > depths[best] ? cell : best;
        double ease = depths[best] / 800.0;
        if (ease <= to_beat)
            break;
        *shot = shots[best];
        if (search_is_fair(router->search, from, *shot))
            return ease;
        depths[best] = 0;
    }
    return 0;
}

static Route extended(Route route, Shot shot, double ease)
{
    route.shots.shots[route.shots.count++] = shot;
    route.ease *= ease;
    return route;
}

static bool sinks(const Router *router, Lie from, Shot shot)
{
    return solution_sinks(router->search->hole, from, (Solution){1, {shot}});
}

static void finish(Router *router, const Route *route)
{
    const Survey *survey = &router->survey;
    Ending sunk = {PERCH_SUNK, hole_all_beacons(router->search->hole)};
    Leads *leads = &(Leads){.most = SINK_LEADS};
    for (int cell = 0; cell < survey->count; cell++) {
        const Guess *guess = &survey->guesses[cell];
        int others_view = guess->ending.perch == PERCH_SUNK ? survey_company(survey, cell) + 1 : 0;
        if (guess->miss < NEAR_MISS)
            offer(leads, &(Lead){NO_BODY, others_view, guess->miss - others_view,
                                 survey->shots[cell], *guess});
    }
    for (int i = 0; i < leads->count; i++) {
        Shot shot = leads->leads[i].shot;
        double ease = home_in(router, route->lie, sunk, router->best.ease / route->ease, &shot);
        if (ease > 0 && sinks(router, route->lie, shot))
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
    const Survey *survey = &router->survey;
    Leads *leads = &router->landings;
    for (int cell = 0; cell < survey->count; cell++) {
        const Guess *guess = &survey->guesses[cell];
        if (guess->ending.perch < PERCH_PLANET)
            continue;
        int left = distance_left(&router->distances, guess->position,
                                 vec_scale(guess->velocity, -1), guess->ending.lit);
        left += (int)(STEP_TOLL * int_max(guess->steps - SHORT_FLIGHT, 0));
        if ((leads->count == leads->most && left >= leads->leads[leads->count - 1].cost) ||
            !is_new(router, guess->position, guess->ending.lit))
            continue;
        int others_view = survey_company(survey, cell);
        offer(leads, &(Lead){route, others_view, left + LONELY_TOLL * (4 - others_view),
                             survey->shots[cell], *guess});
    }
}

static void follow(Router *router, const Lead *lead)
{
    const Route *route = &router->routes[lead->route];
    Shot shot = lead->shot;
    if (!(lead->others_view >= 3 && search_is_fair(router->search, route->lie, shot)) &&
        home_in(router, route->lie, lead->guess.ending, 0, &shot) == 0)
        return;
    Flight flight;
    flight_simulate(&flight, router->search->hole, route->lie, shot, NULL);
    Route next = extended(*route, shot,
                          (lead->others_view + 2) / 6.0 * SHORT_FLIGHT /
                              int_max(lead->guess.steps, SHORT_FLIGHT));
    next.lie = flight_lie(&flight);
    if (flight.outcome != OUTCOME_SUNK)
        router->routes[router->route_count++] = next;
}

/* Looks for a finish from the routes from `first` on, and for landings unless this shot is the
 * last. */
static void look(Router *router, int first, bool last)
{
    const Hole *hole = router->search->hole;
    for (int number = first; number < router->route_count && !search_over(router->search);
         number++) {
        const Route *route = &router->routes[number];
        for (int phase = 0; phase < (hole_moves(hole) ? ROUTER_PHASES : 1); phase++) {
            Rough rough =
                rough_from(router, route->lie, search_wait(hole, route->lie, phase, ROUTER_PHASES));
            survey_fill(&router->survey, &rough);
            finish(router, route);
            if (last || router->best.ease > 0)
                continue;
            if (number == 0 && phase == 0)
                distances_measure(&router->distances, hole);
            note_landings(router, number);
        }
    }
}

Solution router_solve(Search *search, Lie from, int width, int most, Shot *approach)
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
        look(router, first, shots == most);
        first = router->route_count;
        for (int i = 0; i < router->landings.count && router->route_count < first + width &&
                        router->best.ease == 0 && !search_over(search);
             i++)
            follow(router, &router->landings.leads[i]);
    }
    if (approach && router->route_count > 1)
        *approach = router->routes[1].shots.shots[0];
    Solution solution = router->best.shots;
    free(router);
    return solution;
}
