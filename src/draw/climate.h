/* The palette of a theme or a chapter. It colours only what has no meaning in play: the sky, the
 * stars and the planets' surfaces. */
#ifndef DRAW_CLIMATE_H
#define DRAW_CLIMATE_H

#include "draw/palette.h"
#include "golf/course.h"

/* A planet's surface is of two inks, parted by a pattern that is some mix of patches and bands. */
typedef struct {
    Ink ink, other;
    double share;   /* the pattern's value above which the other ink lies */
    double patches; /* across a radius */
    double bands;   /* their part of the pattern */
    double relief;  /* how much the pattern also darkens */
} PlanetTexture;

/* For a hole of a course, counted from 0. Climate 0 has a black sky and every kind of planet. */
int climate_of(const CourseId *id, int hole);
int climate_of_journey(int number);

Light climate_sky(int climate);
Ink climate_stars(int climate);
const PlanetTexture *climate_texture(int climate, int kind);

#endif
