/* Finds out what the terminal can do beyond what TERM says. No question is waited for: until its
 * answer comes, if it ever does, the terminal is taken to be plain. */
#ifndef TERM_PROBE_H
#define TERM_PROBE_H

#include <sys/types.h>

#include "io/buffer.h"
#include "term/input.h"

typedef struct {
    bool direct; /* it shows 24-bit colour */
    bool pixels; /* it can report the mouse in pixels */
    bool narrow; /* as in Look */
    pid_t tmux;  /* a client that has been asked, or 0 */
    int tmux_fd; /* for its answer, or -1 */
} Probe;

/* As far as the environment tells. */
Probe probe_begin(void);

/* These may leave litter on the second row. A status question must follow, since whoever waits for
 * that answer has then read these. */
void probe_ask_abilities(const Probe *probe, Buffer *out);
void probe_ask_width(Buffer *out);
void probe_hear(Probe *probe, const Input *answer);

/* tmux takes 24 bits whether or not it can pass them on, and only its own client can say which. */
void probe_ask_tmux(Probe *probe);
/* When `tmux_fd` can be read. */
void probe_hear_tmux(Probe *probe);

#endif
