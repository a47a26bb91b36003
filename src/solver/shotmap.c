#include "solver/shotmap.h"

#include <assert.h>
#include <stdlib.h>

#include "solver/search.h"

_Static_assert(ENDING_COUNT <= UINT8_MAX + 1, "an ending is one byte");

static Ending ending_of(const Flight *flight)
{
    int ending = flight->planet != NO_BODY ? ENDING_PLANETS + flight->planet
                 : flight->belt != NO_BODY ? ENDING_BELTS + flight->belt
                                           : (int)flight->outcome;
    bool lights =
        flight->lit != flight->from.lit && ending != OUTCOME_SUNK && ending != OUTCOME_LOST;
    return (Ending)(ending + (lights ? ENDING_LIGHTS : 0));
}

bool ending_lights(Ending ending)
{
    return ending >= ENDING_LIGHTS;
}

Outcome ending_outcome(Ending ending)
{
    int plain = ending % ENDING_LIGHTS;
    return plain >= ENDING_PLANETS ? OUTCOME_LANDED : (Outcome)plain;
}

int ending_planet(Ending ending)
{
    int plain = ending % ENDING_LIGHTS;
    return plain >= ENDING_PLANETS && plain < ENDING_BELTS ? plain - ENDING_PLANETS : NO_BODY;
}

int ending_belt(Ending ending)
{
    int plain = ending % ENDING_LIGHTS;
    return plain >= ENDING_BELTS ? plain - ENDING_BELTS : NO_BODY;
}

Shot shotgrid_shot(const ShotGrid *grid, int column, int row)
{
    return (Shot){.angle = int_wrap(grid->first_angle + column * grid->angle_step, SHOT_TURN),
                  .power = SHOT_MAX_POWER - (2 * row + 1) * SHOT_MAX_POWER / (2 * grid->rows),
                  .wait = grid->wait};
}

static Shot shot_of_cell(const void *context, int cell)
{
    const ShotMap *map = context;
    return shotgrid_shot(&map->grid, cell / map->grid.rows, cell % map->grid.rows);
}

static void note_ending(void *context, int cell, const Flight *flight)
{
    ShotMap *map = context;
    map->cells[cell] = ending_of(flight);
}

void shotmap_fill(ShotMap *map, const Hole *hole, Lie from, ShotGrid grid, const Runner *runner)
{
    assert(grid.angle_step > 0 && grid.columns >= 0 && grid.rows >= 0);
    int count = grid.columns * grid.rows;
    free(map->cells);
    *map = (ShotMap){grid, mem_zeroed((size_t)count, 1)};
    Search search = search_open(hole, runner);
    search_fly(&search, &(Batch){hole, from, grid.wait, shot_of_cell, note_ending, map, 0}, count);
}

void shotmap_free(ShotMap *map)
{
    free(map->cells);
    *map = (ShotMap){0};
}

Ending shotmap_ending(const ShotMap *map, int column, int row)
{
    assert(column >= 0 && column < map->grid.columns && row >= 0 && row < map->grid.rows);
    return map->cells[column * map->grid.rows + row];
}

Outcome shotmap_outcome(const ShotMap *map, int column, int row)
{
    return ending_outcome(shotmap_ending(map, column, row));
}

int shotmap_count(const ShotMap *map, Outcome outcome)
{
    int count = 0;
    for (int column = 0; column < map->grid.columns; column++)
        for (int row = 0; row < map->grid.rows; row++)
            count += shotmap_outcome(map, column, row) == outcome;
    return count;
}

int shotmap_count_lights(const ShotMap *map)
{
    int count = 0;
    for (int cell = 0; cell < map->grid.columns * map->grid.rows; cell++)
        count += ending_lights(map->cells[cell]);
    return count;
}
