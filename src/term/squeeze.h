/* Shortens ncurses's output. It restates both colours whenever one changes, and resets them after
 * every frame; that is half of a small frame. This sends only what differs, when it is needed. */
#ifndef TERM_SQUEEZE_H
#define TERM_SQUEEZE_H

#include "io/buffer.h"

/* A colour is 0 for the default, an SGR number, or SQUEEZE_INDEXED plus one of the 256. */
#define SQUEEZE_INDEXED 256

typedef struct {
    int colour[2];    /* foreground and background */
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
