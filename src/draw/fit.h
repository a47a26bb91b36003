/* The last step of painting: from the light in a cell to the character and the two colours that
 * come nearest to it on this terminal. */
#ifndef DRAW_FIT_H
#define DRAW_FIT_H

#include "draw/surface.h"

#define FIT_SIDE 8 /* samples each way across a cell, to match the eighth blocks */

typedef struct {
    Light at[FIT_SIDE][FIT_SIDE]; /* by row, then column */
} Samples;

/* Samples what a cell shows already, without any dots or text. */
void fit_read(const Cell *cell, Samples *samples);

/* Sets all of the cell but its layer. The column and the row place a dither. */
void fit_cell(Look look, const Samples *samples, int column, int row, Cell *cell);

/* Adds a glow to the part of a cell that is sky. The levels are those of its upper half, its middle
 * and its lower half. If they are equal, only the background changes. */
void fit_glow(Look look, Ink ink, const double levels[3], Cell *cell);

#endif
