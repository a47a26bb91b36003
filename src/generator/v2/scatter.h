/* Scatters a recipe's bodies, and the tee. */
#ifndef GENERATOR_V2_SCATTER_H
#define GENERATOR_V2_SCATTER_H

#include "generator/v2/recipe.h"

/* Starts the hole afresh, with its black hole too far away to matter. */
void scatter_bodies(Hole *hole, const Recipe *recipe, Rng *rng);

/* From a point to the nearest surface, orbit, mouth, belt, beacon or tee. */
double scatter_room(const Hole *hole, Vec point);

static inline double scatter_edge_room(Vec point)
{
    double across = FIELD_WIDTH / 2 - fabs(point.x - FIELD_WIDTH / 2);
    double along = FIELD_HEIGHT / 2 - fabs(point.y - FIELD_HEIGHT / 2);
    return across < along ? across : along;
}

/* To whole units, which keeps a course's file short. */
static inline Vec scatter_snap(Vec point)
{
    return vec(floor(point.x + 0.5), floor(point.y + 0.5));
}

#endif
