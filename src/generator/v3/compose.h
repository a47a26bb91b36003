/* Lays out one star system of a kind, with its tee. The black hole comes later. */
#ifndef GENERATOR_V3_COMPOSE_H
#define GENERATOR_V3_COMPOSE_H

#include "core/rng.h"
#include "generator/v3/system.h"

typedef struct {
    Vec centre;
    Span distance;
} Zone;

/* Returns false if the parts did not fit. Otherwise the black hole is far outside the field, and
 * `goal` is where it may go. */
bool compose_system(Hole *hole, const System *system, Rng *rng, Zone *goal);

/* Whether the black hole could be here. */
bool compose_allows_goal(const Hole *hole, Zone goal, Vec point);

#endif
