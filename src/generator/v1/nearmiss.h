/* What becomes of the shots that are a few degrees and some power off an intended one. A lost shot
 * costs two strokes, so this decides whether par is a likely score. */
#ifndef GENERATOR_V1_NEARMISS_H
#define GENERATOR_V1_NEARMISS_H

#include "core/flight.h"

/* A tap-in is a shot that the aiming dots show sinking. */
typedef struct {
    int kept;           /* per cent that stay on the field */
    int safe;           /* per cent that sink, or leave a tap-in */
    PlanetSet catchers; /* the planets on which a tenth of them or more land and have a tap-in */
} NearMisses;

NearMisses nearmiss_survey(const Hole *hole, Lie from, Shot intended);

#endif
