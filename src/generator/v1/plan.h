/* Decides which pattern, difficulty and name each hole of a round has. */
#ifndef GENERATOR_V1_PLAN_H
#define GENERATOR_V1_PLAN_H

#include "generator/v1/pattern.h"

typedef struct {
    int pattern; /* its number */
    int level;
    const char *adjective, *noun;
} HolePlan;

/* Any nine holes from a multiple of nine have nine different patterns, among them a wormhole, an
 * orbit and two holes or more with no fair ace. */
HolePlan plan_hole(uint64_t seed, int index);

#endif
