/* Finds a pasted code or share text on a terminal that does not bracket its pastes. Left as keys,
 * the message round it would be taken for commands. */
#ifndef TERM_BURST_H
#define TERM_BURST_H

#include "formats/code.h"
#include "term/input.h"

/* Starts as {0}. */
typedef struct {
    Micros until; /* while more of the same paste may come */
    CodeSearch search;
    bool is_message; /* it has had a space or a line end, which a typed code has not */
} Burst;

/* Given the inputs of one read, one at least, makes a paste of the characters if they hold a code
 * or continue one. An Enter at the very end stays a key, unless the read was `full`. So does one
 * straight after a code that is typed alone, with all that follows it. */
void burst_mark(Burst *burst, Input *inputs, int count, bool full);
void burst_free(Burst *burst);

#endif
