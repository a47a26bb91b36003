/* The terminal as the game sees it: a surface to draw on, and a link that takes a frame when it
 * has room. It takes and gives back the terminal's modes, and asks what the terminal can do. No
 * answer is waited for: until one comes, if it ever does, the terminal is taken to be plain. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "draw/surface.h"
#include "io/buffer.h"
#include "io/clock.h"
#include "term/input.h"
#include "term/pace.h"

/* Starts as {0}, except for the first three fields. */
typedef struct Terminal {
    bool locked; /* on a shared box: the game cannot be suspended, and its size is limited */
    int fps;     /* frames a second, at most */
    Clock *clock;
    Surface surface;
    bool stale; /* the size or the look has changed: the scene must be drawn again */
    bool gone;  /* the terminal has hung up */
    Look wanted;
    Colors opened_for;         /* the display may have had to give fewer */
    Buffer extras;             /* bytes that go out ahead of the next frame */
    bool extras_have_question; /* so a status question must follow */
    Buffer unsent;
    Pace pace;
    FILE *tmux; /* a client of tmux that has been asked about colour, until it answers */

    /* What the answers have shown. */
    bool direct;                 /* it shows 24-bit colour */
    bool narrow;                 /* as in Look */
    bool pixel_mouse;            /* it can report the mouse in pixels */
    int cell_width, cell_height; /* while it does so, or else 0 */
    bool kitty_keys;             /* it knows the kitty keyboard protocol */
    bool releases_seen;          /* and it really reports a key that comes up */

    bool releases_wanted, kitty_asked, kitty_on;
} Terminal;

/* Fields of `wanted` may be AUTO. */
bool terminal_open(Terminal *terminal, Look wanted, Error *error);
void terminal_close(Terminal *terminal);
void terminal_set_look(Terminal *terminal, Look wanted);

/* Reads the size again, and repaints everything with the next frame. */
void terminal_refresh(Terminal *terminal);

/* Gives the terminal back and stops the process until it is continued. */
void terminal_suspend(Terminal *terminal);

/* Sets the modes again, after a stop that could not be caught, such as SIGSTOP. */
void terminal_resume(Terminal *terminal);

/* Asks for key releases, which terminals with the kitty protocol may give. */
void terminal_want_releases(Terminal *terminal, bool wanted);

/* An answer may change the look. */
void terminal_take_answer(Terminal *terminal, const Input *answer);

/* tmux takes 24-bit colour whether or not it can pass it on, and only its own client can say which.
 * Call terminal_take_tmux_answer when `tmux` can be read. */
void terminal_ask_tmux(Terminal *terminal);
void terminal_take_tmux_answer(Terminal *terminal);

/* Sends what has changed on the surface, in one write if the terminal takes it. */
void terminal_send_frame(Terminal *terminal);

/* Sends more of what the terminal did not take. */
void terminal_flush(Terminal *terminal);

/* LINK_UNMEASURED is for a link that may be slow, where no answers would show it. */
LinkQuality terminal_link(const Terminal *terminal);

/* Lends the mouse back to the terminal, for selecting text, from the next frame on. A terminal that
 * is resumed has it taken again. */
void terminal_lend_mouse(Terminal *terminal, bool lent);

#endif
