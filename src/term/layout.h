/* Keyboard layouts: the key that a character came from. */
#ifndef TERM_LAYOUT_H
#define TERM_LAYOUT_H

#include <stdint.h>

/* The unshifted character on the same key of a US keyboard, for capitals and for Russian,
 * Ukrainian, Greek, Korean and full-width letters. Any other comes back as it is. */
uint32_t layout_key(uint32_t code);

#endif
