/* Whole files, read and replaced safely. Errors say "PATH: cause". */
#ifndef IO_FILE_H
#define IO_FILE_H

#include "io/buffer.h"

#define PATH_SIZE 4096
#define FILE_MAX_BYTES (32 << 20)

typedef struct {
    char text[PATH_SIZE];
} Path;

Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* The directory that a path is in. */
Path path_directory(const char *path);

/* What messages call a path: "-" is standard input. */
const char *file_label(const char *path);

bool file_exists(const char *path);

/* Appends the file, or standard input for "-". It stops just past FILE_MAX_BYTES, which the line
 * reader then refuses. */
bool file_read(const char *path, Buffer *out, Error *error);

/* Replaces the file so that a crash or a power cut leaves either all of the old or all of the new.
 * It keeps the old file's permissions and follows a symbolic link. A pipe or a device is written
 * in place. */
bool file_replace(const char *path, const Buffer *text, Error *error);

/* Whether file_replace stands a chance. It changes nothing. */
bool file_check_writable(const char *path, Error *error);

/* Makes the directories that lead to a file. */
bool file_make_parents(const char *path, Error *error);

/* Renames a file that cannot be read to a free name beside it, and adds that to the message. */
bool file_set_aside(const char *path, Error *why);

/* Writes all of it to a descriptor. Sets errno on failure. */
bool file_write_all(int fd, const char *bytes, size_t size);

/* Calls `visit` with the name of each file in the directory that ends in `suffix`. */
void file_each(const char *directory, const char *suffix,
               void (*visit)(void *context, const char *name), void *context);

#endif
