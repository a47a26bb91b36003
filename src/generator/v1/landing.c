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
    int most_steps;
} LandingGrid;

static const LandingGrid grids[] = {
    [SCAN_QUICK] = {2, 8, 96, 11, QUICK_MOST_STEPS},
    [SCAN_FULL] = {FAIR_DEGREES, FAIR_POWER, SHOT_MAX_POWER, SHOT_MAX_POWER / FAIR_POWER, 0},
};

/* Costs are in field units, as if of distance still to go. */
#define COST_OF_FAR_SIDE 60 /* with the planet squarely between the comet and the black hole */
#define COST_OF_NEIGHBOUR 6 /* for each shot next to it on the grid that ends elsewhere */

typedef struct {
    int16_t sector; /* planet * SECTORS + its number on that planet, or NO_BODY */
    int16_t cost;
} LandingCell;

typedef struct {
    Shot shot;
    int cost;
    bool seen;
} Approach;

typedef struct {
    LandingGrid grid;
    int count;
    LandingCell *cells; /* one for each shot, down each column */
    Approach *best;     /* one for each sector */
} LandingSurvey;

static Shot grid_shot(const void *context, int number)
{
    const LandingGrid *grid = &((const LandingSurvey *)context)->grid;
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
    LandingCell *cell = &((LandingSurvey *)context)->cells[number];
    if (flight->outcome != OUTCOME_LANDED || flight->planet == NO_BODY ||
        !field_holds(flight->position))
        return;
    Vec up = vec_unit(vec_sub(flight->position, flight->planets[flight->planet]));
    Vec toward;
    double way = way_left(flight->hole, flight->position, &toward);
    double facing = vec_dot(up, vec_unit(vec_sub(toward, flight->position)));
    cell->sector = (int16_t)(flight->planet * SECTORS + (int)(trig_bearing(up) * SECTORS / 360));
    cell->cost = (int16_t)(way + COST_OF_FAR_SIDE * (1 - facing) / 2);
}

static bool neighbour_differs(const LandingSurvey *survey, int number, int across, int down)
{
    int rows = survey->grid.rows;
    int row = number % rows;
    int top = int_wrap(number - row + across * rows, survey->count);
    int sector = survey->cells[top + int_clamp(row + down, 0, rows - 1)].sector;
    return sector == NO_BODY || sector / SECTORS != survey->cells[number].sector / SECTORS;
}

/* The cost of the shot itself. Returns -1 if the grid already shows that it is unfair. */
static int aiming_cost(const LandingSurvey *survey, int number)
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

static void survey_at(LandingSurvey *survey, ShotSearch *search, Lie from, int wait)
{
    for (int i = 0; i < survey->count; i++)
        survey->cells[i].sector = NO_BODY;
    Batch batch = {search->hole,           from, wait, grid_shot, note_ending, survey,
                   survey->grid.most_steps};
    search_fly(search, &batch, survey->count);
    for (int i = 0; i < survey->count; i++) {
        LandingCell cell = survey->cells[i];
        int cost = cell.sector == NO_BODY ? -1 : aiming_cost(survey, i);
        if (cost < 0)
            continue;
        Approach approach = {grid_shot(survey, i), cell.cost + cost, true};
        approach.shot.wait = wait;
        if (!survey->best[cell.sector].seen || approach.cost < survey->best[cell.sector].cost)
            survey->best[cell.sector] = approach;
    }
}

static int cheapest_sector(const LandingSurvey *survey, int count, const LandingSectors *reached)
{
    int cheapest = NO_BODY;
    for (int sector = 0; sector < count; sector++) {
        bool fresh = !(reached->planets[sector / SECTORS] >> sector % SECTORS & 1);
        if (fresh && survey->best[sector].seen &&
            (cheapest == NO_BODY || survey->best[sector].cost < survey->best[cheapest].cost))
            cheapest = sector;
    }
    return cheapest;
}

int landing_find(ShotSearch *search, Lie from, Scan scan, LandingSectors *reached,
                 Landing *landings, int wanted)
{
    const Hole *hole = search->hole;
    int sectors = hole->planet_count * SECTORS;
    if (sectors == 0)
        return 0;
    LandingSurvey survey = {.grid = grids[scan]};
    survey.count = SEARCH_ANGLES / survey.grid.degrees * survey.grid.rows;
    survey.cells = mem_zeroed((size_t)survey.count, sizeof *survey.cells);
    survey.best = mem_zeroed((size_t)sectors, sizeof *survey.best);
    int phases = hole_moves(hole) ? PHASES : 1;
    for (int i = 0; i < phases && (i == 0 || !search_over(search)); i++)
        survey_at(&survey, search, from, search_wait(hole, from, i, phases));
    int count = 0;
    for (int tries = TRIES * wanted; tries > 0 && count < wanted; tries--) {
        int sector = cheapest_sector(&survey, sectors, reached);
        if (sector == NO_BODY || runner_cancelled(search->runner) ||
            (count >= LEAST_LANDINGS && search_over(search)))
            break;
        Approach *approach = &survey.best[sector];
        approach->seen = false;
        if (!search_is_fair(search, from, approach->shot))
            continue;
        landings[count++] =
            (Landing){lie_after(hole, from, approach->shot), approach->shot, approach->cost};
        reached->planets[sector / SECTORS] |= UINT32_C(1) << sector % SECTORS;
    }
    free(survey.cells);
    free(survey.best);
    return count;
}
