/* ncurses, made to write to memory: cells in, bytes out. There is one display in a process. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "draw/surface.h"
#include "io/buffer.h"

/* What TERM says of the terminal. One that is unknown is taken for a common ANSI one. */
typedef struct {
    bool known;       /* to the terminfo database */
    bool addressable; /* its cursor can be moved */
    bool ansi;        /* it takes sequences that begin with CSI, and skips those that it lacks */
    bool vintage;     /* one of DEC's, or not ANSI: it has only ASCII, and would print an OSC */
    bool vt52_arrows;
    bool console; /* Linux's */
    bool xon;     /* it sends Ctrl-S when it falls behind */
    int colors;
} Entry;

const Entry *display_entry(void);
bool display_is_possible(void);

/* Replaces what is AUTO with what TERM and the locale suggest, which is never 24 bits: see
 * term/probe.h. */
Look display_look(Look wanted);

/* Opens the display, or opens it again for another depth of colour. Lowers the look's if ncurses
 * can be given no description that has so many. */
bool display_open(Look *look, Error *error);
void display_close(void);

/* What to send to take over the screen, and to give it back. */
void display_enter(Buffer *out);
void display_leave(Buffer *out);
void display_restore_palette(Buffer *out); /* which is part of that */

/* Makes the next frame clear the terminal and draw everything. `out` must go ahead of it. */
void display_restart(Surface *surface, Buffer *out);

/* Appends the bytes that bring the terminal up to date. */
void display_frame(Surface *surface, Buffer *out);

#define TERMINFO_NAME "slingstar-ansi"

/* Appends the compiled entry in the form that ncurses takes in $TERMINFO. It has every colour. */
void terminfo_builtin(Buffer *out, bool erases_in_colour);

#endif
