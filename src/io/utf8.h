/* UTF-8, without the locale. */
#ifndef IO_UTF8_H
#define IO_UTF8_H

#include "core/base.h"
#include "io/buffer.h"

#define UTF8_MAX 4
#define UTF8_INVALID UINT32_C(0xffffffff)

/* The length of the sequence that this byte opens, or 0 if it opens none. */
int utf8_length(unsigned char lead);

/* Reads one character of a terminated string and moves on. A bad byte gives UTF8_INVALID. */
uint32_t utf8_next(const char **text);

/* Whether a character could steer a terminal or reorder a line, or is UTF8_INVALID. */
bool utf8_is_unsafe(uint32_t code);

/* utf8_next, with '?' for what is unsafe. */
uint32_t utf8_next_shown(const char **text);

Text utf8_shown(const char *name); /* the same for all of a short text */

/* Appends text of any length in the same way, but keeps its line ends. It stops once the buffer
 * holds `most` bytes. */
void utf8_add_shown(Buffer *out, const char *lines, size_t most);

size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX]);
void utf8_add(Buffer *out, uint32_t code);

/* Appends UTF-8 text with LF line ends, plain spaces and no byte-order mark. It stops and returns
 * false at a byte that is not UTF-8, or at a NUL, which is how UTF-16 and UTF-32 show. */
bool encoding_clean(Buffer *out, const char *bytes, size_t size);

/* Whether encoding_clean drops this character or turns it into a space. */
bool encoding_alters(uint32_t code);

#endif
