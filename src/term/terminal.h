/* The terminal as the game sees it: a surface to draw on, and a link that takes a frame when it
 * has room. Taking and giving back the terminal's modes happens here. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "draw/surface.h"
#include "io/buffer.h"
#include "term/pace.h"
#include "term/probe.h"

/* Starts as {0}, but for `locked` and `fps`. */
typedef struct Terminal {
    bool locked; /* the player may not suspend the game */
    int fps;     /* frames a second, at most */
    Surface surface;
    bool stale;  /* the size or the look has changed: the scene must be drawn again */
    bool remote; /* the game runs at the far end of SSH */
    bool nested; /* in tmux or screen, which answer questions in the terminal's place */
    bool gone;   /* nobody is there any more */
    Look wanted;
    Colors asked; /* of the display, which may have had to give fewer */
    Probe probe;
    int cell_width, cell_height; /* while the mouse is reported in pixels, or else 0 */
    Buffer extras;               /* for the next frame */
    Buffer unsent;
    Pace pace;
    bool key_ups_wanted, key_ups_asked, key_ups_possible;
    bool key_ups; /* keys are reported when they come up, too */
} Terminal;

/* Fields of `wanted` may be AUTO. */
bool terminal_open(Terminal *terminal, Look wanted, Error *error);
void terminal_close(Terminal *terminal);
void terminal_set_look(Terminal *terminal, Look wanted);

/* Reads the size again, and repaints everything with the next frame. */
void terminal_refresh(Terminal *terminal);

/* Gives the terminal back and stops the process until it is continued. */
void terminal_suspend(Terminal *terminal);

/* Sets the modes again, after a stop that we had no word of. */
void terminal_resume(Terminal *terminal);

/* Asks for key-up events, which terminals with the kitty protocol can give. */
void terminal_want_key_ups(Terminal *terminal, bool wanted);
/* An answer may change the look. */
void terminal_hear(Terminal *terminal, const Input *answer);
void terminal_hear_tmux(Terminal *terminal);

/* This goes out with the next frame. */
void terminal_bell(Terminal *terminal);

/* To the clipboard, by OSC 52. Returns a sentence for the player on whether that will work. */
const char *terminal_copy(Terminal *terminal, const char *text);

/* Sends what has changed on the surface, in one write if the terminal takes it. */
void terminal_send_frame(Terminal *terminal);

/* Whether the link may be slow, and no answers would show it. */
bool terminal_is_blind(const Terminal *terminal);

/* Sends more of what the terminal did not take. */
void terminal_flush(Terminal *terminal);

/* Lends the mouse back to the terminal, for selecting text, from the next frame on. A terminal that
 * is resumed has it taken again. */
void terminal_lend_mouse(Terminal *terminal, bool lent);

#endif
