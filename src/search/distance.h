/* How far a comet has still to go: round planets and belts, through wormholes, past the beacons
 * that are not lit, and into the black hole. Gravity is left out, as a person judging by eye would.
 * Pinned: generator 2's holes and the bots' scores depend on these distances. */
#ifndef SEARCH_DISTANCE_H
#define SEARCH_DISTANCE_H

#include "search/rough.h"

#define GRID_UNITS 4
#define GRID_COLUMNS ((int)FIELD_WIDTH / GRID_UNITS)
#define GRID_ROWS ((int)FIELD_HEIGHT / GRID_UNITS)
#define GRID_CELLS (GRID_COLUMNS * GRID_ROWS)

/* The cell of a point, or the nearest cell. */
static inline int grid_cell(Vec point)
{
    return int_clamp((int)point.y / GRID_UNITS, 0, GRID_ROWS - 1) * GRID_COLUMNS +
           int_clamp((int)point.x / GRID_UNITS, 0, GRID_COLUMNS - 1);
}

static inline Vec grid_middle(int cell)
{
    int row = cell / GRID_COLUMNS;
    return vec(GRID_UNITS * (cell % GRID_COLUMNS + 0.5), GRID_UNITS * (row + 0.5));
}

typedef struct {
    int beacon_count;
    bool blocked[GRID_CELLS];
    int to[HOLE_MAX_BEACONS + 1][GRID_CELLS];            /* each beacon, and then the black hole */
    int onward[1 << HOLE_MAX_BEACONS][HOLE_MAX_BEACONS]; /* from a beacon, with these lit */
} Distances;

void distances_measure(Distances *distances, const Hole *hole);

/* In field units, with something more for each beacon. `open` points away from any ground. */
int distance_left(const Distances *distances, Vec position, Vec open, BeaconSet lit);

#endif
