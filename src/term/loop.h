/* The poll loop. It feeds a client inputs and fixed steps, draws when the link has room, and
 * sleeps without a timeout when nothing moves. */
#ifndef TERM_LOOP_H
#define TERM_LOOP_H

#include "term/input.h"
#include "term/scanner.h"
#include "term/terminal.h"

typedef struct {
    void *context;
    /* False leaves this input, and all after it, queued until the next pass. */
    bool (*input)(void *context, const Input *input);
    bool (*moving)(void *context);
    void (*step)(void *context); /* 1/120 s, while it is moving */
    /* A task has ended or the alarm is due. Also called once after the first frame. */
    void (*wake)(void *context);
    Micros (*alarm)(void *context); /* on the terminal's clock, or NEVER */
    void (*draw)(void *context);
    void (*drawn)(void *context); /* ends a pass, whether its frame was sent or dropped */
    bool (*done)(void *context);
} LoopClient;

typedef struct {
    bool scripted;     /* timing must not matter: see split_alt in Scanner */
    Micros idle_limit; /* 0 for none */
} LoopOptions;

/* Runs until the client is done, a signal or a hang-up comes, or the player has been idle for too
 * long. Returns whether it was the last of these. */
bool loop_run(Terminal *terminal, const LoopClient *client, LoopOptions options);

#endif
