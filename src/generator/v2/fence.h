/* Lays a belt across unwanted shots, and clear of the line. Belts follow the hole's own shapes:
 * arcs round a planet, the black hole or the tee, and spokes from a planet. */
#ifndef GENERATOR_V2_FENCE_H
#define GENERATOR_V2_FENCE_H

#include "generator/v2/line.h"

#define FENCE_TRAILS 32

typedef enum {
    FENCE_WALL, /* across a short cut */
    FENCE_GUARD /* far out, to catch a miss */
} FenceKind;

/* Adds the best belt, if that stops at least `least` of the trails. */
bool fence_add(Line *line, FenceKind kind, const Trail *trails, int count, int least);

#endif
