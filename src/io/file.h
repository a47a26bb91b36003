/* Whole files, read and replaced safely. Errors say "PATH: cause". */
#ifndef IO_FILE_H
#define IO_FILE_H

#include <sys/stat.h>

#include "io/buffer.h"
#include "io/list.h"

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
/* The same, without its directories. */
const char *file_short_label(const char *path);

/* Sets the error from errno, and returns false. */
bool file_fail(Error *error, const char *path);

/* A hash that changes whenever the file does, or the list of files in a directory. */
uint64_t file_stamp(const struct stat *status);

bool file_exists(const char *path);

/* Appends the file, or standard input for "-". It stops just past FILE_MAX_BYTES, which the line
 * reader then refuses. */
bool file_read(const char *path, Buffer *out, Error *error);

/* Replaces the file so that a crash or a power cut leaves either all of the old or all of the new.
 * It keeps the old file's permissions and owner, follows a symbolic link, and refuses a file that
 * is read-only. A pipe, a device or a file that the shell has opened for us is written in place. */
bool file_replace(const char *path, const Buffer *text, Error *error);

/* Checks, without writing anything, that file_replace would be allowed. */
bool file_check_writable(const char *path, Error *error);

/* Makes the directories that lead to a file. */
bool file_make_parents(const char *path, mode_t mode, Error *error);

/* Adds to the end of a file that exists, and waits for the disk. */
bool file_append(const char *path, const Buffer *text);

/* Returns an inherited descriptor that is open for writing on this file, as with /dev/stdout; or
 * -1. */
int file_inherited(const char *path);

/* Removes the temporary files that killed processes left in file_replace: those of this file, or of
 * the whole directory if the path ends in a slash. */
void file_sweep(const char *path);

/* Renames a file that cannot be read to a free name beside it, and adds that to the message. */
bool file_set_aside(const char *path, Error *why);

/* Takes a descriptor's exclusive flock, waiting about that many milliseconds at most. Sets errno on
 * failure, to EWOULDBLOCK if the time ran out. */
bool file_lock(int fd, int timeout);

/* Writes all of it to a descriptor. Sets errno on failure. */
bool file_write_all(int fd, const char *bytes, size_t size);

/* Sets `names` to those in the directory that end in `suffix`, in no order and without "." and
 * "..". Returns false, with errno set, if the directory exists but cannot be read. */
bool file_names(const char *directory, const char *suffix, NameList *names);
/* Calls `visit` with each of those names. */
void file_each(const char *directory, const char *suffix,
               void (*visit)(void *context, const char *name), void *context);

/* Those names, sorted and without the suffix. Hidden files are left out. */
NameList file_list(const char *directory, const char *suffix);

/* Calls `visit` for a path and, if that returns true, for all that is in it, down to a few levels.
 * It follows no symbolic link. */
typedef bool FileVisitor(void *context, const char *path, const struct stat *status);
void file_walk(const char *path, FileVisitor *visit, void *context);

typedef struct {
    int kilobytes;   /* on the disk, as du counts them */
    int64_t changed; /* the latest time of the path and of the files below, in seconds since 1970 */
} FileUsage;

FileUsage file_usage(const char *path);

#endif
