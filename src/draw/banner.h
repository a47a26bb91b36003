/* Large capital letters. */
#ifndef DRAW_BANNER_H
#define DRAW_BANNER_H

#include "draw/surface.h"

#define BANNER_ROWS 5
#define BANNER_HALF_ROWS 3 /* with half blocks, which only the braille set has */

int banner_width(const char *text);

/* `inks` colours the letters' five lines, from the top. What is not a letter or '!' is a gap. */
void banner_paint(Surface *surface, int column, int row, const char *text, bool half,
                  const Ink inks[BANNER_ROWS]);

#endif
