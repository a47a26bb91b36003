/* The drawing board on which an idea lays out a hole. Each call draws its own random numbers from
 * ranges, in a fixed order, so an idea reads as a list of bodies. */
#ifndef GAME_SKETCH_H
#define GAME_SKETCH_H

#include "core/hole.h"
#include "core/rng.h"

typedef struct {
    double low, high;
} Range;

typedef enum { BODY_PLANET, BODY_REPULSOR } Body;

/* It borrows both. */
typedef struct {
    Hole *hole;
    Rng *rng;
} Sketch;

double sketch_pick(Sketch *sketch, Range range);

/* Empties the hole, and places the tee and the black hole by their x. */
void sketch_ends(Sketch *sketch, Range tee, Range blackhole);

/* A point by its x and y. */
Vec sketch_at(Sketch *sketch, Range x, Range y);

/* A point a fraction of the way from the tee to the black hole, and some units right of that line.
 */
Vec sketch_on_way(Sketch *sketch, Range fraction, Range right);

/* A point at a distance from another, on a bearing that counts from the line of the way. */
Vec sketch_around(Sketch *sketch, Vec centre, Range bearing, Range distance);

Planet *sketch_body(Sketch *sketch, Body body, Vec centre, Range radius);

/* Two equal bodies, `apart` from centre to centre, on a line through `middle` at such a bearing. */
void sketch_pair(Sketch *sketch, Body body, Vec middle, double bearing, double apart, Range radius);

/* `count` equal bodies, evenly spaced on one orbit. */
void sketch_wheel(Sketch *sketch, Body body, Vec hub, int count, Range distance, Range radius);

void sketch_wormhole(Sketch *sketch, Vec in, Vec out);

/* Lays a wormhole across a shot, whose bearing counts from the line of the way: one mouth where
 * the comet has flown `before` units, the other where it would fly on `after` more and sink. */
void sketch_wormhole_across(Sketch *sketch, Range bearing, Range power, Range before, Range after);

/* Whether every body is whole on the field and has room around it, at every phase. */
bool sketch_has_room(const Hole *hole);

/* Mirrors the hole half of the time. Returns whether it has room. */
bool sketch_finish(Sketch *sketch);

#endif
