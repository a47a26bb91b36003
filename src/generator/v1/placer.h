/* Places the objects of a hole for a pattern. Each call draws its own random numbers from ranges,
 * in a fixed order, so a pattern reads as a list of bodies. "The way" is the straight line from the
 * tee to the black hole. */
#ifndef GENERATOR_V1_PLACER_H
#define GENERATOR_V1_PLACER_H

#include "core/hole.h"
#include "core/rng.h"

typedef struct {
    double low, high;
} Range;

typedef enum { PULLS, PUSHES } Polarity;

/* It borrows both. */
typedef struct {
    Hole *hole;
    Rng *rng;
} Placer;

double placer_pick(Placer *placer, Range range);

/* Empties the hole, and places the tee and the black hole by their x. */
void placer_ends(Placer *placer, Range tee, Range blackhole);

/* A point by its x and y. */
Vec placer_at(Placer *placer, Range x, Range y);

/* A point a fraction of the way from the tee to the black hole, and some units right of that line.
 */
Vec placer_on_way(Placer *placer, Range fraction, Range right);

/* A point at a distance from another, on a bearing that counts from the line of the way. */
Vec placer_around(Placer *placer, Vec centre, Range bearing, Range distance);

Planet *placer_body(Placer *placer, Polarity polarity, Vec centre, Range radius);

/* Two equal bodies, `apart` from centre to centre, on a line through `middle` at such a bearing. */
void placer_pair(Placer *placer, Polarity polarity, Vec middle, double bearing, double apart,
                 Range radius);

/* `count` equal bodies, evenly spaced on one orbit. */
void placer_wheel(Placer *placer, Polarity polarity, Vec hub, int count, Range distance,
                  Range radius);

void placer_wormhole(Placer *placer, Vec in, Vec out);

/* Lays a wormhole across a shot, whose bearing counts from the line of the way: one mouth where
 * the comet has flown `before` units, the other where it would fly on `after` more and sink. */
void placer_wormhole_across(Placer *placer, Range bearing, Range power, Range before, Range after);

/* Whether every body is whole on the field and has room around it, at every phase. */
bool placer_has_room(const Hole *hole);

/* Mirrors the hole half of the time. Returns whether it has room. */
bool placer_finish(Placer *placer);

#endif
