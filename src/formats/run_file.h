/* A stored run: the controls of one race, and its track or hole in full. It holds no time. */
#ifndef FORMATS_RUN_FILE_H
#define FORMATS_RUN_FILE_H

#include "io/lines.h"
#include "lab/race.h"

#define RUN_FILE_VERSION 1

typedef struct {
    Challenge challenge;
    Tape tape;
} Run;

bool run_file_read(Lines *lines, void *run);
/* All that follows the header. */
bool run_file_read_body(Lines *lines, Run *run);

void run_file_write(Buffer *out, const Challenge *challenge, const Tape *tape);

#endif
