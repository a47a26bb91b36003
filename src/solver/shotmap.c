#include "solver/shotmap.h"

#include <assert.h>
#include <stdlib.h>

#include "search/search.h"

_Static_assert(FATE_COUNT <= UINT8_MAX + 1, "a fate is one byte");

static Fate fate_of(const Flight *flight)
{
    int fate = flight->planet != NO_BODY ? FATE_PLANETS + flight->planet
               : flight->belt != NO_BODY ? FATE_BELTS + flight->belt
                                         : (int)flight->outcome;
    bool lights = flight->lit != flight->from.lit && fate != OUTCOME_SUNK && fate != OUTCOME_LOST;
    return (Fate)(fate + (lights ? FATE_LIGHTS : 0));
}

bool fate_lights(Fate fate)
{
    return fate >= FATE_LIGHTS;
}

Outcome fate_outcome(Fate fate)
{
    int plain = fate % FATE_LIGHTS;
    return plain >= FATE_PLANETS ? OUTCOME_LANDED : (Outcome)plain;
}

int fate_planet(Fate fate)
{
    int plain = fate % FATE_LIGHTS;
    return plain >= FATE_PLANETS && plain < FATE_BELTS ? plain - FATE_PLANETS : NO_BODY;
}

int fate_belt(Fate fate)
{
    int plain = fate % FATE_LIGHTS;
    return plain >= FATE_BELTS ? plain - FATE_BELTS : NO_BODY;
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
    map->cells[cell] = fate_of(flight);
}

void shotmap_fill(ShotMap *map, const Hole *hole, Lie from, ShotGrid grid, const Runner *runner)
{
    assert(grid.angle_step > 0 && grid.columns >= 0 && grid.rows >= 0);
    int count = grid.columns * grid.rows;
    free(map->cells);
    *map = (ShotMap){grid, mem_zeroed((size_t)count, 1), .finest_step = 1};
    Meter meter;
    Runner metered = runner_metered(runner, &meter);
    ShotSearch search = search_open(hole, &metered);
    search_fly(&search, &(Batch){hole, from, grid.wait, shot_of_cell, note_ending, map, 0}, count);
    map->cut_short = meter < 0;
    /* A tenth is kept in hand, since the shots in between may fly for longer. */
    int64_t finest_work = (metered.most_work - meter) * grid.angle_step * 11 / 10;
    while (
        map->finest_step < grid.angle_step &&
        (grid.angle_step % map->finest_step || finest_work / map->finest_step > metered.most_work))
        map->finest_step++;
}

void shotmap_free(ShotMap *map)
{
    free(map->cells);
    *map = (ShotMap){0};
}

Fate shotmap_fate(const ShotMap *map, int column, int row)
{
    assert(column >= 0 && column < map->grid.columns && row >= 0 && row < map->grid.rows);
    return map->cells[column * map->grid.rows + row];
}

Outcome shotmap_outcome(const ShotMap *map, int column, int row)
{
    return fate_outcome(shotmap_fate(map, column, row));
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
        count += fate_lights(map->cells[cell]);
    return count;
}
