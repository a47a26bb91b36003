/* Decides when the link has room for a frame. Buffers in SSH hide a slow link from the writer, so
 * frames end with a question to the terminal, and the answers show how fast bytes drain.
 * This module only does the arithmetic, and no I/O. */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include "core/base.h"
#include "core/stepclock.h"

#define PACE_QUESTION "\033[5n"
#define PACE_ANSWER "\033[0n"
#define PACE_MAX_UNANSWERED 64

/* A medium link is quick enough for still pictures in 24-bit colour, and a fast one for detailed
 * animation too. Only large writes show which it is. */
typedef enum { LINK_UNMEASURED, LINK_SLOW, LINK_MEDIUM, LINK_FAST } LinkQuality;

typedef struct {
    struct {
        Micros sent;
        size_t bytes;
    } unanswered[PACE_MAX_UNANSWERED];
    int count;
    bool answers;      /* the terminal has answered; some never do */
    size_t unasked;    /* bytes sent since the last question */
    Micros round_trip; /* the shortest seen */
    Micros last_question, last_answer;
    double time, bytes; /* running sums, whose ratio is the cost of a byte */
    LinkQuality quality;
    int line_rate; /* the bytes a second of a serial line, or 0 */
    bool local;    /* the game does not run through SSH */
    Micros busy_until;
    Micros slow_link_free_at; /* when the slowest supported link would finish the last write */
} Pace;

Pace pace_begin(LinkQuality known, bool local, int line_rate);

/* Whether this is a local terminal that has kept up, and so needs no more questions. */
bool pace_is_local_and_fast(const Pace *pace);

/* Whether to end a write of this size with PACE_QUESTION. It is `needed` after another question. */
bool pace_should_ask(const Pace *pace, size_t bytes, bool needed, Micros now);

void pace_sent(Pace *pace, size_t bytes, bool asked, Micros now);
void pace_answered(Pace *pace, Micros now);

/* The time from which another frame may go, unless an answer comes first. */
Micros pace_ready_at(const Pace *pace, Micros now);

/* Whether the terminal, which used to answer, has fallen silent. */
bool pace_is_overdue(const Pace *pace, Micros now);

/* How long the answer to a question asked now should take. */
Micros pace_delay(const Pace *pace, Micros now);

#endif
