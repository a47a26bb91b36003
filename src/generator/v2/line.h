/* Chooses the shots first, and builds the hole round them: what each is to reach is put where it
 * goes. */
#ifndef GENERATOR_V2_LINE_H
#define GENERATOR_V2_LINE_H

#include "generator/v2/recipe.h"
#include "search/rough.h"

typedef struct {
    Lie from;
    Shot shot;
    Trail trail;
} Stroke;

/* A hole in the making, and the way that it is meant to be played. */
typedef struct {
    Hole *hole;
    Rng rng;
    Lanes lanes;
    int count;
    Stroke strokes[SOLUTION_MAX_SHOTS];
    PlanetSet used; /* that the line passes or lands on */
} Line;

/* On a hole that has its bodies. False if they offer no such line. */
bool line_lay(Line *line, const Recipe *recipe);

#endif
