/* Writes JSON, one object a line. Each function adds the comma that it needs. A NULL key adds an
 * element to the open list. */
#ifndef IO_JSON_H
#define IO_JSON_H

#include "io/buffer.h"

/* `bracket` is '{' or '['. */
void json_open(Buffer *out, const char *key, char bracket);
void json_close(Buffer *out, char bracket);

/* These begin and end the outermost object of a line. */
void json_begin(Buffer *out);
void json_end(Buffer *out);

void json_int(Buffer *out, const char *key, int value);
void json_real(Buffer *out, const char *key, double value); /* in full precision */
void json_bool(Buffer *out, const char *key, bool value);
void json_text(Buffer *out, const char *key, const char *text); /* any bytes, or NULL for null */

#endif
