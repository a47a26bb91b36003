/* The track file, as doc/lab.md describes it. */
#ifndef FORMATS_TRACK_FILE_H
#define FORMATS_TRACK_FILE_H

#include "io/lines.h"
#include "lab/race.h"

#define TRACK_FILE_VERSION 1

/* Into a Challenge. */
bool track_file_read(Lines *lines, void *trial);

/* All that follows the header, to the end of the file: a stored run ends with the same. */
bool track_file_read_body(Challenge *trial, Lines *lines);
void track_file_write_body(Buffer *out, const Challenge *trial);

#endif
