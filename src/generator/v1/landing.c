#include "generator/v1/landing.h"

#include <stdlib.h>

#include "core/trig.h"

#define PHASES 6
#define TRIES 4          /* shots checked for fairness, for each landing wanted */
#define LEAST_LANDINGS 4 /* looked for even after the budget has run out */

/* Rows run down from the top power. On the fine grid, the four shots next to one are its margins.
 */
typedef struct {
    int degrees, power; /* from one shot to the next */
    int top, rows;
    int patience;
} Grid;

static const Grid grids[] = {
    [SCAN_QUICK] = {2, 8, 96, 11, SEARCH_PATIENCE},
    [SCAN_FULL] = {FAIR_DEGREES, FAIR_POWER, SHOT_MAX_POWER, SHOT_MAX_POWER / FAIR_POWER, 0},
};

/* Costs are in field units, as if of distance still to go. */
#define COST_OF_FAR_SIDE 60 /* with the planet squarely between the comet and the black hole */
#define COST_OF_NEIGHBOUR 6 /* for each shot next to it on the grid that ends elsewhere */

typedef struct {
    int16_t shore; /* planet * SHORES + its number on that planet, or NO_BODY */
    int16_t cost;
} Spot;

typedef struct {
    Shot shot;
    int cost;
    bool seen;
} Approach;

typedef struct {
    Grid grid;
    int count;
    Spot *spots;    /* a shot, down each column */
    Approach *best; /* a shore */
} Survey;

static Shot grid_shot(const void *context, int number)
{
    const Grid *grid = &((const Survey *)context)->grid;
    return (Shot){.angle = number / grid->rows * grid->degrees * SHOT_DEGREE,
                  .power = grid->top - number % grid->rows * grid->power};
}

/* How far it is to the black hole, by way of a wormhole if that is shorter. */
static double way_left(const Hole *hole, Vec point, Vec *toward)
{
    *toward = hole->blackhole;
    double least = vec_distance(point, hole->blackhole);
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++) {
        double way = vec_distance(point, hole_mouth(hole, mouth)) +
                     vec_distance(hole_mouth(hole, mouth ^ 1), hole->blackhole);
        if (way < least) {
            least = way;
            *toward = hole_mouth(hole, mouth);
        }
    }
    return least;
}

static void note_ending(void *context, int number, const Flight *flight)
{
    Spot *spot = &((Survey *)context)->spots[number];
    if (flight->outcome != OUTCOME_LANDED || flight->planet == NO_BODY ||
        !field_holds(flight->position))
        return;
    Vec up = vec_unit(vec_sub(flight->position, flight->planets[flight->planet]));
    Vec toward;
    double way = way_left(flight->hole, flight->position, &toward);
    double facing = vec_dot(up, vec_unit(vec_sub(toward, flight->position)));
    spot->shore = (int16_t)(flight->planet * SHORES + (int)(trig_bearing(up) * SHORES / 360));
    spot->cost = (int16_t)(way + COST_OF_FAR_SIDE * (1 - facing) / 2);
}

static bool neighbour_differs(const Survey *survey, int number, int across, int down)
{
    int rows = survey->grid.rows;
    int row = number % rows;
    int top = int_wrap(number - row + across * rows, survey->count);
    int shore = survey->spots[top + int_clamp(row + down, 0, rows - 1)].shore;
    return shore == NO_BODY || shore / SHORES != survey->spots[number].shore / SHORES;
}

/* The cost of the shot itself. Returns -1 if the grid already shows that it is unfair. */
static int aiming_cost(const Survey *survey, int number)
{
    bool fine = survey->grid.degrees == FAIR_DEGREES;
    int cost = 0;
    for (int across = -1; across <= 1; across++) {
        for (int down = -1; down <= 1; down++) {
            if (!neighbour_differs(survey, number, across, down))
                continue;
            if (fine && (across == 0 || down == 0))
                return -1;
            cost += COST_OF_NEIGHBOUR;
        }
    }
    return cost;
}

static void survey_at(Survey *survey, Search *search, Lie from, int wait)
{
    for (int i = 0; i < survey->count; i++)
        survey->spots[i].shore = NO_BODY;
    Batch batch = {search->hole, from, wait, grid_shot, note_ending, survey, survey->grid.patience};
    search_fly(search, &batch, survey->count);
    for (int i = 0; i < survey->count; i++) {
        Spot spot = survey->spots[i];
        int cost = spot.shore == NO_BODY ? -1 : aiming_cost(survey, i);
        if (cost < 0)
            continue;
        Approach approach = {grid_shot(survey, i), spot.cost + cost, true};
        approach.shot.wait = wait;
        if (!survey->best[spot.shore].seen || approach.cost < survey->best[spot.shore].cost)
            survey->best[spot.shore] = approach;
    }
}

static int cheapest_shore(const Survey *survey, int count, const Shores *reached)
{
    int cheapest = NO_BODY;
    for (int shore = 0; shore < count; shore++) {
        bool fresh = !(reached->planets[shore / SHORES] >> shore % SHORES & 1);
        if (fresh && survey->best[shore].seen &&
            (cheapest == NO_BODY || survey->best[shore].cost < survey->best[cheapest].cost))
            cheapest = shore;
    }
    return cheapest;
}

int landing_find(Search *search, Lie from, Scan scan, Shores *reached, Landing *landings,
                 int wanted)
{
    const Hole *hole = search->hole;
    int shores = hole->planet_count * SHORES;
    if (shores == 0)
        return 0;
    Survey survey = {.grid = grids[scan]};
    survey.count = SEARCH_ANGLES / survey.grid.degrees * survey.grid.rows;
    survey.spots = mem_zeroed((size_t)survey.count, sizeof *survey.spots);
    survey.best = mem_zeroed((size_t)shores, sizeof *survey.best);
    int phases = hole_moves(hole) ? PHASES : 1;
    for (int i = 0; i < phases && (i == 0 || !search_over(search)); i++)
        survey_at(&survey, search, from, search_wait(hole, from, i, phases));
    int count = 0;
    for (int tries = TRIES * wanted; tries > 0 && count < wanted; tries--) {
        int shore = cheapest_shore(&survey, shores, reached);
        if (shore == NO_BODY || runner_cancelled(search->runner) ||
            (count >= LEAST_LANDINGS && search_over(search)))
            break;
        Approach *approach = &survey.best[shore];
        approach->seen = false;
        if (!search_is_fair(search, from, approach->shot))
            continue;
        Flight flight;
        flight_simulate(&flight, hole, from, approach->shot, NULL);
        landings[count++] = (Landing){flight_lie(&flight), approach->shot, approach->cost};
        reached->planets[shore / SHORES] |= UINT32_C(1) << shore % SHORES;
    }
    free(survey.spots);
    free(survey.best);
    return count;
}
