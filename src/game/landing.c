#include "game/landing.h"

#include <stdlib.h>

#include "core/trig.h"

#define COLUMN_DEGREES 2
#define COLUMNS (SEARCH_ANGLES / COLUMN_DEGREES)
#define ROW_POWER 8
#define ROWS 11
#define TOP_POWER 96
#define PHASES 6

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
    Spot spots[COLUMNS * ROWS];
    Approach best[]; /* a shore */
} Survey;

static Shot grid_shot(const void *context, int number)
{
    (void)context;
    return (Shot){.angle = number / ROWS * COLUMN_DEGREES * SHOT_DEGREE,
                  .power = TOP_POWER - number % ROWS * ROW_POWER};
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
    if (flight->outcome != OUTCOME_LANDED || !field_holds(flight->position))
        return;
    Vec up = vec_unit(vec_sub(flight->position, flight->planets[flight->planet]));
    Vec toward;
    double way = way_left(flight->hole, flight->position, &toward);
    double facing = vec_dot(up, vec_unit(vec_sub(toward, flight->position)));
    spot->shore = (int16_t)(flight->planet * SHORES + (int)(trig_bearing(up) * SHORES / 360));
    spot->cost = (int16_t)(way + COST_OF_FAR_SIDE * (1 - facing) / 2);
}

static int neighbours_elsewhere(const Survey *survey, int number)
{
    int planet = survey->spots[number].shore / SHORES;
    int count = 0;
    for (int across = -1; across <= 1; across++) {
        for (int down = -1; down <= 1; down++) {
            int column = int_wrap(number / ROWS + across, COLUMNS);
            int row = int_clamp(number % ROWS + down, 0, ROWS - 1);
            int shore = survey->spots[column * ROWS + row].shore;
            count += shore == NO_BODY || shore / SHORES != planet;
        }
    }
    return count;
}

static void survey_at(Survey *survey, Search *search, Lie from, int wait)
{
    for (int i = 0; i < COUNT(survey->spots); i++)
        survey->spots[i].shore = NO_BODY;
    Batch batch = {search->hole, from, wait, grid_shot, note_ending, survey, SEARCH_PATIENCE};
    search_fly(search, &batch, COUNT(survey->spots));
    for (int i = 0; i < COUNT(survey->spots); i++) {
        Spot spot = survey->spots[i];
        if (spot.shore == NO_BODY)
            continue;
        Approach approach = {grid_shot(NULL, i), spot.cost, true};
        approach.shot.wait = wait;
        approach.cost += COST_OF_NEIGHBOUR * neighbours_elsewhere(survey, i);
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

int landing_find(Search *search, Lie from, Shores *reached, Landing *landings, int wanted)
{
    const Hole *hole = search->hole;
    int shores = hole->planet_count * SHORES;
    if (shores == 0)
        return 0;
    Survey *survey = mem_zeroed(1, sizeof *survey + (size_t)shores * sizeof(Approach));
    int phases = hole_moves(hole) ? PHASES : 1;
    for (int i = 0; i < phases && (i == 0 || !search_over(search)); i++)
        survey_at(survey, search, from, search_wait(hole, from, i, phases));
    int count = 0;
    while (count < wanted && !runner_cancelled(search->runner)) {
        int shore = cheapest_shore(survey, shores, reached);
        if (shore == NO_BODY)
            break;
        Approach *approach = &survey->best[shore];
        approach->seen = false;
        if (!search_is_fair(search, from, approach->shot))
            continue;
        Flight flight;
        flight_simulate(&flight, hole, from, approach->shot, NULL);
        landings[count++] = (Landing){approach->shot, flight_lie(&flight), approach->cost};
        reached->planets[shore / SHORES] |= (uint16_t)(1 << shore % SHORES);
    }
    free(survey);
    return count;
}
