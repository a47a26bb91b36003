/* Draws with ncurses into memory, so that a slow link never blocks: cells in, bytes out. There is
 * one display in a process. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "draw/surface.h"
#include "io/buffer.h"

/* Opens the display, or opens it again for another depth of colour. Lowers the depth to what
 * ncurses can give. For more than ASCII, LC_CTYPE must be UTF-8. */
bool display_open(Look *look, Error *error);
void display_close(void);

/* These append what takes over the screen, and what gives it back. */
void display_enter(Buffer *out);
void display_leave(Buffer *out);
void display_restore_palette(Buffer *out); /* display_leave includes this */

/* Makes the next frame clear the terminal and draw everything. `out` must go ahead of it. */
void display_restart(Surface *surface, Buffer *out);

/* Appends the bytes that bring the terminal up to date. */
void display_frame(Surface *surface, Buffer *out);

#endif
