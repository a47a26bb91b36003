/* The lab's three formats, as doc/lab.md describes them: tracks, stored runs and scripts. */
#ifndef FORMATS_LAB_FILES_H
#define FORMATS_LAB_FILES_H

#include "io/lines.h"
#include "lab/race.h"
#include "lab/script.h"

#define TRACK_FILE_VERSION 1

/* Into a Challenge. */
bool track_file_read(Lines *lines, void *trial);

/* All that follows the header, to the end of the file: a stored run ends with the same. */
bool track_file_read_body(Challenge *trial, Lines *lines);
void track_file_write_body(Buffer *out, const Challenge *trial);

#define RUN_FILE_VERSION 2 /* Version 2 added belts, nebulae and beacons. */

typedef struct {
    Challenge challenge;
    Tape tape;
} Run;

bool run_file_read(Lines *lines, void *run);
/* All that follows the header. */
bool run_file_read_body(Lines *lines, Run *run);

/* Whether a file starts as a run of any version does. A pipe is left unread, and is not one. */
bool run_file_is_at(const char *path);
void run_file_write(Buffer *out, const Challenge *challenge, const Tape *tape);

#define LAB_SCRIPT_VERSION 1
#define LAB_SCRIPT_MAX_STEPS 10000000 /* in all */

/* Set the script's first vehicle, and leave the rest 0. */
typedef struct {
    Script script;
    bool is_run; /* the file is a stored run instead */
    Run run;
} ScriptFile;

bool script_file_read(Lines *lines, void *file);
void script_file_free(ScriptFile *file);
/* Adds a line for each thing in a script that does nothing. `name` is its file's. */
void script_file_warn(Buffer *out, const Script *script, const char *name);

#endif
