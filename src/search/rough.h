/* A rough copy of the physics, for searching: single precision, and a quarter of the steps. It only
 * suggests shots, which flight_step then proves. It gives the same bits on every machine. Pinned:
 * generator 2's holes and the bots' scores depend on every one of those bits. */
#ifndef SEARCH_ROUGH_H
#define SEARCH_ROUGH_H

#include "search/search.h"

#define ROUGH_STRIDE 4  /* true steps in one of these */
#define ROUGH_STEPS 210 /* after which a shot is left flying */

/* How a shot would end. */
typedef struct {
    Ending ending;
    bool lost;
    int steps;
    Vec position, velocity;
    double miss; /* by how much it missed the beacons and the black hole, in all */
} Guess;

typedef struct {
    int count;
    struct {
        float x, y;
    } points[ROUGH_STEPS + 1]; /* from the lie on */
} Trail;

typedef struct {
    const Hole *hole;
    Lie from;
    int wait; /* for all shots: their own is ignored */
    Lanes lanes;
    double misjudged; /* by this fraction gravity is stronger beyond the aiming dots */
} Rough;

/* Fills `count` guesses, and as many trails unless that is NULL. */
void rough_fly(const Rough *rough, const Shot *shots, int count, Guess *guesses, Trail *trails);

static inline Vec trail_point(const Trail *trail, int index)
{
    return vec(trail->points[index].x, trail->points[index].y);
}

/* From a point to the nearest of the trail's, from `first` up to `end`. */
double trail_distance(const Trail *trail, int first, int end, Vec point);

#endif
