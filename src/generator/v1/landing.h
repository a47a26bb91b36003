/* Finds fair shots that land, for a solution to shoot on from. Each planet's surface is divided
 * into sectors, and one shot stands for all that reach the same sector. */
#ifndef GENERATOR_V1_LANDING_H
#define GENERATOR_V1_LANDING_H

#include "search/search.h"

#define SECTORS 32 /* on each planet */

/* A bit for each sector that a search has already reached. Starts as {0}. */
typedef struct {
    uint32_t planets[HOLE_MAX_PLANETS];
} LandingSectors;

typedef struct {
    Lie lie;
    Shot shot;
    int cost; /* lower for an easy shot to a place with a short, open way to the black hole */
} Landing;

/* Up to `wanted` landings on new sectors, the most promising first. Adds them to `reached`, and
 * returns their number. */
int landing_find(ShotSearch *search, Lie from, Scan scan, LandingSectors *reached,
                 Landing *landings, int wanted);

#endif
