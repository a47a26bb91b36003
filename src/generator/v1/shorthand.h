/* The shorthand in which pattern.c and pattern_landing.c lay out their holes. */
#ifndef GENERATOR_V1_SHORTHAND_H
#define GENERATOR_V1_SHORTHAND_H

#include "generator/v1/placer.h"

/* Every layout is drawn one way round, and mirrored later. A call that draws random numbers is
 * given at most one other such call as an argument, since C leaves their order open. */
#define R(low, high) ((Range){low, high})

static inline void planet(Placer *s, Vec centre, Range radius)
{
    placer_body(s, PULLS, centre, radius);
}

static inline void repulsor(Placer *s, Vec centre, Range radius)
{
    placer_body(s, PUSHES, centre, radius);
}

static inline void gate(Placer *s, Polarity polarity, Vec middle, Range bearing, Range apart,
                        Range radius)
{
    double degrees = placer_pick(s, bearing);
    placer_pair(s, polarity, middle, degrees, placer_pick(s, apart), radius);
}

static inline Vec by_tee(Placer *s, Range bearing, Range distance)
{
    return placer_around(s, s->hole->tee, bearing, distance);
}

static inline Vec by_blackhole(Placer *s, Range bearing, Range distance)
{
    return placer_around(s, s->hole->blackhole, bearing, distance);
}

/* As placer_ends, with room behind the black hole for a backstop. */
static inline void deep_ends(Placer *s, Range tee, Range blackhole)
{
    placer_ends(s, tee, blackhole);
    s->hole->blackhole.y = placer_pick(s, R(26, 33));
}

#endif
