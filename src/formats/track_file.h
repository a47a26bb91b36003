/* The track file, as doc/lab.md describes it. */
#ifndef FORMATS_TRACK_FILE_H
#define FORMATS_TRACK_FILE_H

#include "io/lines.h"
#include "lab/race.h"

#define TRACK_FILE_VERSION 1

/* Makes a time trial. `file` names the bytes in messages. */
bool track_file_parse(Challenge *trial, const char *file, const char *bytes, size_t size,
                      Error *error);

/* All that follows the header, to the end of the file: a stored run ends with the same. */
bool track_file_read_body(Challenge *trial, Lines *lines);
void track_file_write_body(Buffer *out, const Challenge *trial);

#endif
