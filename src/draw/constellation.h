/* The journey as a night sky. Each chapter is a constellation, and each of its holes a star that is
 * as bright as the stars won there. */
#ifndef DRAW_CONSTELLATION_H
#define DRAW_CONSTELLATION_H

#include "draw/canvas.h"

/* `chapter` counts from 0 through the Tours, and `stars` has a number for each of its holes. The
 * comet that lights them has passed `reached` of those, and may be between two. */
void constellation_paint(Surface *surface, Rect area, int chapter, const int *stars,
                         double reached);

/* The haze behind it. */
void constellation_paint_haze(Surface *surface, Rect area, int chapter, double strength);

Ink constellation_ink(int chapter);
/* The character for a hole with this many stars. */
const char *constellation_star(Look look, int stars);

#endif
