/* Undoes what editors do to a text file. */
#ifndef IO_ENCODING_H
#define IO_ENCODING_H

#include "io/buffer.h"

/* Appends the file as UTF-8 with LF line ends and plain spaces. It takes UTF-8, UTF-16 and UTF-32
 * in either byte order, and reads bytes that are none of these as Windows-1252. */
void encoding_clean(Buffer *out, const char *bytes, size_t size);

/* Whether encoding_clean drops this character or turns it into a space. */
bool encoding_alters(uint32_t code);

#endif
