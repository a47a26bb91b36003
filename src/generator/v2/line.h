/* Chooses the shots first, and builds the hole round them: each leg is a shot that turns as its
 * recipe asks and whose neighbours stay with it. What it is to reach is put where it goes. */
#ifndef GENERATOR_V2_LINE_H
#define GENERATOR_V2_LINE_H

#include "generator/v2/recipe.h"
#include "solver/rough.h"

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
    Stroke strokes[SOLVER_MAX_SHOTS];
    PlanetSet used; /* that the line passes or lands on */
} Line;

/* On a hole that has its bodies. False if they offer no such line. */
bool line_lay(Line *line, const Recipe *recipe);

/* Adds a beacon on the line, as far as can be from all of these trails. */
bool line_add_beacon(Line *line, const Trail *others, int count);

#endif
