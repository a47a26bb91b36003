/* A shot map seen through a grid of cells. A cell stands for a patch of shots, and tells of any one
 * of them that sinks, so that no window is too narrow to be seen. */
#ifndef SOLVER_MAPVIEW_H
#define SOLVER_MAPVIEW_H

#include "solver/shotmap.h"

#define MAPVIEW_MAX_ZOOM 6

/* The angles from `angle` up, in tenths and round the turn, and the powers from `power` down. */
typedef struct {
    int angle, angles;
    int power, powers;
} Patch;

typedef struct {
    Patch whole; /* it has an angle at least for each column, and a power for each row */
    int columns, rows;
} MapView;

typedef struct {
    Outcome outcome; /* sunk if any shot is, or else the commonest; OUTCOME_FLYING for no map */
    Fate fate;       /* the same in full; one that lights a beacon goes before any commoner */
    int shots, sunk, lights;
} PatchSummary;

/* All the way round at every power, with a shot each `angle_step` tenths. The maps that the
 * functions below take have such a grid, or are {0}. */
ShotGrid mapview_grid(int angle_step, int wait);

/* Centred on a shot. Zoom 0 shows every shot, and each level halves the angles. */
MapView mapview_at(Shot centre, int zoom, int columns, int rows);

Patch mapview_patch(const MapView *view, int column, int row);

/* The cell whose patch has this shot. False if it is out of view. */
bool mapview_find(const MapView *view, Shot shot, int *column, int *row);

PatchSummary mapview_summary(const ShotMap *map, Patch patch);

/* A shot of the patch that ends as its summary says: of those, the nearest to their own middle. */
Shot mapview_typical(const ShotMap *map, Patch patch);

/* The best cell of the next run of columns in which a shot sinks or lights a beacon, going right
 * or, with a `direction` of -1, left, and round the view. False if none in view does. */
bool mapview_next_window(const MapView *view, const ShotMap *map, int direction, int *column,
                         int *row);

#endif
