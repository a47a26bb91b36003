/* How every shot on a grid of angles and powers ends, from one lie. One byte a shot. */
#ifndef SOLVER_SHOTMAP_H
#define SOLVER_SHOTMAP_H

#include "core/flight.h"
#include "search/runner.h"

/* Angles are in tenths of a degree, and wrap past a full turn. The rows divide the range of power
 * evenly, the strongest on top, and each stands for the power at its middle. With SHOT_MAX_POWER
 * rows there is one for each power. */
typedef struct {
    int first_angle, angle_step;
    int columns, rows;
    int wait;
} ShotGrid;

/* How a shot ends: its Outcome, or for a landing a number for what it lands on. */
typedef uint8_t Fate;
enum {
    FATE_PLANETS = OUTCOME_TIMEOUT + 1,
    FATE_BELTS = FATE_PLANETS + HOLE_MAX_PLANETS,
    FATE_LIGHTS = FATE_BELTS + HOLE_MAX_BELTS, /* added if it leaves another beacon lit */
    FATE_COUNT = 2 * FATE_LIGHTS
};

bool fate_lights(Fate fate);
Outcome fate_outcome(Fate fate);
int fate_planet(Fate fate); /* landed on, or NO_BODY */
int fate_belt(Fate fate);

/* Starts as {0}, and owns its cells. */
typedef struct {
    ShotGrid grid;
    Fate *cells;     /* down each column */
    bool cut_short;  /* by the runner's `most_work` */
    int finest_step; /* the least `angle_step` at which the same angles should stay within that */
} ShotMap;

Shot shotgrid_shot(const ShotGrid *grid, int column, int row);

/* Replaces what the map held. Shots left out by a cancelled runner read as OUTCOME_FLYING. */
void shotmap_fill(ShotMap *map, const Hole *hole, Lie from, ShotGrid grid, const Runner *runner);
void shotmap_free(ShotMap *map);

Outcome shotmap_outcome(const ShotMap *map, int column, int row);
Fate shotmap_fate(const ShotMap *map, int column, int row);

/* How many cells have this outcome. */
int shotmap_count(const ShotMap *map, Outcome outcome);
int shotmap_count_lights(const ShotMap *map);

#endif
