/* Carries any character through ncurses in the C locale, where it passes only ASCII. A cell there
 * holds a character and four accents, which it compares and sends together. So those five spell
 * the real character in ASCII, and the output is translated back. No locale need be installed. */
#ifndef TERM_SPELLING_H
#define TERM_SPELLING_H

#include "io/buffer.h"

#define SPELLING_SIZE 5

/* `half` is 1 for the right cell of a wide character, which comes out as nothing. */
void spelling_write(char spelt[SPELLING_SIZE], uint32_t code, uint32_t accent, int column,
                    int half);

/* Appends ncurses's output with every spelling as UTF-8, and without the NULs that pad it. */
void spelling_read(Buffer *out, const char *bytes, size_t size);

void spelling_forget(void);

#endif
