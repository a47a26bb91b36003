/* The geometry of a belt: a line of rocks that is straight, or an arc of a circle. */
#ifndef CORE_BELT_H
#define CORE_BELT_H

#include "core/vec.h"

#define BELT_RADIUS 1.4 /* half its width */
#define BELT_MIN_SPAN 2.0
#define BELT_MAX_BEND 160.0
#define BELT_ORBIT_GAP 3.5 /* from an orbiting planet: room for a comet that rides it */

typedef struct {
    Vec end[2];
    /* How far its middle lies to the right of the way from the first end to the second. More than
     * half their distance makes more than half a circle. */
    double bend;
} Belt;

/* The same seen from its middle, which needs no root and no special case for a straight one. A
 * point at `p` from there is near the belt if p is no longer than `reach`, and
 * p . out + curve * p . p / 2 is near 0. */
typedef struct {
    Vec middle, out;
    double curve; /* 1 over the circle's radius */
    double reach;
} BeltShape;

BeltShape belt_shape(const Belt *belt);
Vec belt_centre(BeltShape shape); /* of its circle, if it has a curve */

/* The point of its centre line that is nearest to `point`. */
Vec belt_nearest(const Belt *belt, Vec point);

/* The point of that line at a fraction of its length from the first end. */
Vec belt_point(const Belt *belt, double fraction);
double belt_length(const Belt *belt);

/* The belt from one point through a second, half way along, to a third. */
Belt belt_through(Vec from, Vec middle, Vec to);

#endif
