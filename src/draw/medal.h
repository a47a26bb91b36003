/* Paints a medal: a disc of metal with a star on it. It needs tints, or it looks like a 0. */
#ifndef DRAW_MEDAL_H
#define DRAW_MEDAL_H

#include "draw/surface.h"
#include "player/match.h"

Ink medal_ink(Medal medal);

/* The columns that one of this height takes. */
int medal_width(int rows);
void medal_paint(Surface *surface, int column, int row, int rows, Ink metal);

#endif
