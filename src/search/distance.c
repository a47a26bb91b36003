#include "search/distance.h"

#include <string.h>

#define UNREACHED 1000
#define DIAGONAL 6
#define DETOUR_COST 35
#define QUEUE 1024

static void block(Distances *distances, const Hole *hole)
{
    memset(distances->blocked, 0, sizeof distances->blocked);
    for (const Planet *planet = hole->planets; planet < hole->planets + hole->planet_count;
         planet++)
        for (int cell = 0; cell < GRID_CELLS && !planet_moves(planet); cell++)
            distances->blocked[cell] |=
                vec_within(grid_middle(cell), planet->centre, planet->radius - 1);
    for (const Belt *belt = hole->belts; belt < hole->belts + hole->belt_count; belt++)
        for (int parts = 1 + (int)(belt_length(belt) / 3), i = 0; i <= parts; i++)
            if (field_holds(belt_point(belt, (double)i / parts)))
                distances->blocked[grid_cell(belt_point(belt, (double)i / parts))] = true;
}

typedef struct {
    int *to;
    int head, tail, cells[QUEUE];
    bool queued[GRID_CELLS];
} Flood;

static void reach(Flood *flood, int cell, int distance)
{
    if (distance >= flood->to[cell])
        return;
    flood->to[cell] = distance;
    if (!flood->queued[cell])
        flood->cells[flood->tail++ % QUEUE] = cell;
    flood->queued[cell] = true;
}

static void flood_from(Distances *distances, const Hole *hole, int goal, Vec at)
{
    const bool *blocked = distances->blocked;
    Flood flood = {.to = distances->to[goal]};
    for (int cell = 0; cell < GRID_CELLS; cell++)
        flood.to[cell] = UNREACHED;
    reach(&flood, grid_cell(at), 0);
    while (flood.head < flood.tail) {
        int cell = flood.cells[flood.head++ % QUEUE];
        int here = flood.to[cell];
        flood.queued[cell] = false;
        for (int side = -1; side <= 1; side += 2) {
            int column = cell % GRID_COLUMNS + side;
            int below = cell + side * GRID_COLUMNS;
            if (column >= 0 && column < GRID_COLUMNS && !blocked[cell + side])
                reach(&flood, cell + side, here + GRID_UNITS);
            if (below < 0 || below >= GRID_CELLS || blocked[below])
                continue;
            reach(&flood, below, here + GRID_UNITS);
            if (cell % GRID_COLUMNS > 0 && !blocked[below - 1])
                reach(&flood, below - 1, here + DIAGONAL);
            if (cell % GRID_COLUMNS < GRID_COLUMNS - 1 && !blocked[below + 1])
                reach(&flood, below + 1, here + DIAGONAL);
        }
        for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++)
            if (grid_cell(hole_mouth(hole, mouth)) == cell)
                reach(&flood, grid_cell(hole_mouth(hole, mouth ^ 1)), here + DETOUR_COST);
    }
}

static int left_from(const Distances *distances, int cell, BeaconSet lit)
{
    int least = -1;
    for (int i = 0; i < distances->beacon_count; i++) {
        if (lit >> i & 1)
            continue;
        int by = distances->to[i][cell] + DETOUR_COST + distances->onward[lit | 1U << i][i];
        least = least < 0 ? by : int_min(least, by);
    }
    return least < 0 ? distances->to[distances->beacon_count][cell] : least;
}

void distances_measure(Distances *distances, const Hole *hole)
{
    int beacons = distances->beacon_count = hole->beacon_count;
    block(distances, hole);
    for (int i = 0; i <= beacons; i++) {
        Vec goal = i < beacons ? hole->beacons[i] : hole->blackhole;
        distances->blocked[grid_cell(goal)] = false;
    }
    for (int i = 0; i <= beacons; i++)
        flood_from(distances, hole, i, i < beacons ? hole->beacons[i] : hole->blackhole);
    for (BeaconSet lit = (1U << beacons) - 1; lit > 0; lit--)
        for (int i = 0; i < beacons; i++)
            distances->onward[lit][i] = left_from(distances, grid_cell(hole->beacons[i]), lit);
}

int distance_left(const Distances *distances, Vec position, Vec open, BeaconSet lit)
{
    int cell = grid_cell(position);
    for (int back = 2; back <= 3 * GRID_UNITS && distances->blocked[cell]; back += 2)
        cell = grid_cell(vec_along(position, vec_unit(open), back));
    return left_from(distances, cell, lit);
}
