/* The encoding that the user's locale names. The process itself stays in the C locale. */
#ifndef TERM_CHARSET_H
#define TERM_CHARSET_H

#include "core/base.h"

bool charset_is_utf8(void);

/* Reads one character that is not ASCII. Gives 0 if it needs more bytes, or UTF8_INVALID. */
typedef uint32_t CharsetReader(const char *bytes);

/* For an encoding such as Latin-1 or EUC-KR. NULL where input is to be read as UTF-8. */
CharsetReader *charset_reader(void);

/* False if the C library, which a terminal is likely to follow, gives the character another width.
 * Without a UTF-8 locale it has no opinion. */
bool charset_has_width(uint32_t code, int width);

#endif
