/* Copying to the terminal's clipboard, by OSC 52. */
#ifndef TERM_CLIPBOARD_H
#define TERM_CLIPBOARD_H

#include "io/buffer.h"

/* Appends the sequence. Returns a sentence for the player on whether it will work. */
const char *clipboard_copy(Buffer *out, const char *text);

#endif
