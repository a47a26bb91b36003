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
} IntendedShot;

/* A hole that is being built, and the shots with which it is meant to be played. */
typedef struct {
    Hole *hole;
    Rng rng;
    Lanes lanes;
    int count;
    IntendedShot shots[SOLUTION_MAX_SHOTS];
    PlanetSet used; /* that the line passes or lands on */
} IntendedLine;

/* Chooses the shots on a hole whose bodies are placed, and adds their goals. Returns false if the
 * bodies allow no line that fits the recipe. */
bool line_choose(IntendedLine *line, const Recipe *recipe);

#endif
