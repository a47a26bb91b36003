/* The shorthand in which idea.c and idea_landing.c lay out their holes. */
#ifndef GAME_IDEA_PARTS_H
#define GAME_IDEA_PARTS_H

#include "game/sketch.h"

/* Every layout is drawn one way round, and mirrored later. A call that draws random numbers is
 * given at most one other such call as an argument, since C leaves their order open. */
#define R(low, high) ((Range){low, high})

static inline void planet(Sketch *s, Vec centre, Range radius)
{
    sketch_body(s, BODY_PLANET, centre, radius);
}

static inline void repulsor(Sketch *s, Vec centre, Range radius)
{
    sketch_body(s, BODY_REPULSOR, centre, radius);
}

static inline void gate(Sketch *s, Body body, Vec middle, Range bearing, Range apart, Range radius)
{
    double degrees = sketch_pick(s, bearing);
    sketch_pair(s, body, middle, degrees, sketch_pick(s, apart), radius);
}

static inline Vec by_tee(Sketch *s, Range bearing, Range distance)
{
    return sketch_around(s, s->hole->tee, bearing, distance);
}

static inline Vec by_cup(Sketch *s, Range bearing, Range distance)
{
    return sketch_around(s, s->hole->blackhole, bearing, distance);
}

/* As sketch_ends, with room behind the black hole for a backstop. */
static inline void deep_ends(Sketch *s, Range tee, Range blackhole)
{
    sketch_ends(s, tee, blackhole);
    s->hole->blackhole.y = sketch_pick(s, R(26, 33));
}

#endif
