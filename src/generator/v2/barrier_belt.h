/* Lays a belt across unwanted shots, and clear of the line. Belts follow the hole's own shapes:
 * arcs round a planet, the black hole or the tee, and spokes from a planet. */
#ifndef GENERATOR_V2_BARRIER_BELT_H
#define GENERATOR_V2_BARRIER_BELT_H

#include "generator/v2/line.h"

#define BELT_MOST_TRAILS 32

typedef enum {
    BELT_WALL, /* across a short cut */
    BELT_GUARD /* far out, to catch a miss */
} BarrierBeltKind;

/* Adds the best belt, if that stops at least `least` of the trails. */
bool barrier_belt_add(IntendedLine *line, BarrierBeltKind kind, const Trail *trails, int count,
                      int least);

#endif
