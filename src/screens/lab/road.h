/* Where a track's road lies, as its painter needs to know it. A track gives only walls: its road is
 * all that can be reached from the start. */
#ifndef SCREENS_LAB_ROAD_H
#define SCREENS_LAB_ROAD_H

#include "core/hole.h"
#include "lab/race.h"

#define ROAD_COLUMNS ((int)FIELD_WIDTH + 1)
#define ROAD_ROWS ((int)FIELD_HEIGHT + 1)
#define ROAD_MAX_DASHES 256

typedef struct {
    Vec middle, along;
} Dash;

typedef struct {
    Track track;
    /* At each whole unit of the field. */
    float depth[ROAD_ROWS][ROAD_COLUMNS];
    int16_t wall[ROAD_ROWS][ROAD_COLUMNS]; /* the nearest, or FIELD_EDGE */
    Dash dashes[ROAD_MAX_DASHES];          /* of the centre line */
    int dash_count;
} Road;

/* It stays valid until a call with another track. */
const Road *road_of(const Track *track);

/* The distance to the road's edge: negative off the road. */
double road_depth(const Road *road, Vec point);

/* Whether the kerb that is nearest to a point has its first colour there, or its second. */
bool road_stripe(const Road *road, Vec point, double length);

#endif
