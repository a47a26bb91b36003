/* Telling a stored run from other files, before it is read. lab_files.h has the format itself. */
#ifndef FORMATS_RUN_FILE_H
#define FORMATS_RUN_FILE_H

#include "formats/lab_files.h"

/* Whether it starts as a run of any version does. No line may have been taken yet. */
bool run_file_is_ahead(const Lines *lines);

/* The same for a path. A pipe is left unread, and is not taken for a run. */
bool run_file_is_at(const char *path);

#endif
