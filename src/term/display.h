/* ncurses, made to write to memory: cells in, bytes out. There is one display in a process. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "draw/surface.h"
#include "io/buffer.h"

/* Whether TERM names a terminal that can address the cursor. One that is unknown is trusted to. */
bool display_is_possible(void);

/* Replaces what is AUTO with what the terminal and the locale suggest. */
Look display_look(Look wanted);

/* False where the C library has no UTF-8 locale at all, which leaves only ASCII. */
bool display_has_unicode(void);

/* Opens the display, or opens it again for another depth of colour. */
bool display_open(Colors colors, Error *error);
void display_close(void);

/* What to send to take over the screen, and to give it back. */
void display_enter(Buffer *out);
void display_leave(Buffer *out);

/* Makes the next frame clear the terminal and draw everything. `out` must go ahead of it. */
void display_restart(Surface *surface, Buffer *out);

/* Appends the bytes that bring the terminal up to date. */
void display_frame(Surface *surface, Buffer *out);

#define TERMINFO_NAME "slingstar-ansi"

/* Appends the compiled entry in the form that ncurses takes in $TERMINFO. It has 256 colours. */
void terminfo_builtin(Buffer *out);

#endif
