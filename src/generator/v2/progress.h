/* What a shot has done so far, read from its trail a step at a time. */
#ifndef GENERATOR_V2_PROGRESS_H
#define GENERATOR_V2_PROGRESS_H

#include "generator/v2/recipe.h"
#include "search/rough.h"

typedef struct {
    int step;
    Vec at;
    double length, left, right; /* the last two in degrees */
    double slowest, in_nebulae; /* its shortest step, and its length within nebulae */
    bool jumped;
    bool scraped; /* along the edge of the field */
    PlanetSet passed;
    Vec low, high; /* the corners of its box */
} Progress;

Progress progress_begin(const Trail *trail);
/* False at the trail's end. */
bool progress_step(Progress *progress, const Hole *hole, const Trail *trail);
bool progress_went(const Progress *progress, const Hole *hole, Via via);

static inline double progress_turn(const Progress *progress)
{
    return progress->left + progress->right;
}

#endif
