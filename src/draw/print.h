/* A surface as lines of text, for a picture that is printed once and never redrawn. */
#ifndef DRAW_PRINT_H
#define DRAW_PRINT_H

#include "draw/surface.h"
#include "io/buffer.h"

/* Inks become ANSI colours on the terminal's own background. With COLORS_NONE there is no escape
 * code at all. */
void print_surface(Buffer *out, const Surface *surface);

#endif
