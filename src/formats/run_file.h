/* A stored run: the controls of one race, and its track or hole in full. It holds no time. */
#ifndef FORMATS_RUN_FILE_H
#define FORMATS_RUN_FILE_H

#include "io/lines.h"
#include "lab/race.h"

#define RUN_FILE_VERSION 1

/* `file` names the bytes in messages. On failure the tape is left empty. */
bool run_file_parse(Challenge *challenge, Tape *tape, const char *file, const char *bytes,
                    size_t size, Error *error);

/* All that follows the header. */
bool run_file_read_body(Challenge *challenge, Tape *tape, Lines *lines);

void run_file_write(Buffer *out, const Challenge *challenge, const Tape *tape);

#endif
