/* Shortens ncurses's output. It restates both colours whenever one changes, and resets them after
 * every frame; that is half of a small frame. This sends only what differs, when it is needed.
 * It also writes out what REP would repeat, since some terminals get that wrong. */
#ifndef TERM_SQUEEZE_H
#define TERM_SQUEEZE_H

#include "io/buffer.h"

typedef struct {
    /* Foreground and background, as the terminal's entry writes them: "31", "38:5:51" or
     * "48;2;0;0;16". The default is "". */
    char colour[2][24];
    unsigned effects; /* bit N for SGR N */
} Rendition;

/* Starts as {0}, for a terminal that has just been reset. */
typedef struct {
    Rendition wanted, sent;
    bool unsure; /* an SGR that we do not model has gone out since the last reset */
} Squeezer;

/* `bytes` holds whole sequences, and is terminated. */
void squeeze(Squeezer *squeezer, Buffer *out, const char *bytes);

#endif
