/* The --events stream. Events collect here until events_flush, which follows the frame. */
#ifndef FORMATS_EVENTS_H
#define FORMATS_EVENTS_H

#include "golf/round.h"
#include "io/buffer.h"
#include "lab/timing.h"

/* {0} is a stream that goes nowhere. */
typedef struct {
    bool open;
    int fd;
    Buffer unsent;
} Events;

bool events_open(Events *events, const char *path, Error *error);
void events_flush(Events *events);

/* Ends the stream with the quit event. */
void events_close(Events *events);

void events_screen(Events *events, const char *name);
void events_ready(Events *events, const Round *round, Shot aim);
void events_aim(Events *events, Shot aim);
/* `medal` may be NULL. */
void events_race(Events *events, const Race *race, const Timing *timing, const char *medal);

/* The round's last shot; then the hole and the round if it ended them. */
void events_shot(Events *events, const Round *round, bool ranked);
/* After an undo. It is an event only if it has spent a mulligan. */
void events_undo(Events *events, const Round *round);
/* Words that the player has been shown. Empty ones are no event. */
void events_message(Events *events, const char *text);
/* The screen, as rows that each end with a newline. */
void events_dump(Events *events, char *rows);

/* The fields that those share with `sim`, `lab --script` and `stats`. */
void events_write_shot(Buffer *out, const Hole *hole, const ShotResult *result, bool trace);
void events_write_race(Buffer *out, const Race *race);
void events_write_honours(Buffer *out, const Timing *timing, const char *medal);

#endif
