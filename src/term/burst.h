/* Finds a pasted code on a terminal that does not bracket its pastes. Left as keys, the message
 * round it would be taken for commands. */
#ifndef TERM_BURST_H
#define TERM_BURST_H

#include "term/input.h"

/* Starts as {0}. */
typedef struct {
    Micros until; /* while more of the same paste may come */
} Burst;

/* Given the inputs of one read, makes a paste of the characters if they hold a code or continue
 * one. An Enter at the very end stays a key, unless the read was `full`. */
void burst_mark(Burst *burst, Input *inputs, int count, bool full);

#endif
