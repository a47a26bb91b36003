#include "io/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_format(const char *format, ...)
{
    Path path;
    FORMAT_INTO(path.text, format);
    return path;
}

const char *file_label(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

static bool fail(Error *error, const char *path)
{
    return error_set(error, "%.400s: %s", path, strerror(errno));
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_read(const char *path, Buffer *out, Error *error)
{
    int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return fail(error, file_label(path));
    buffer_text(out, "");
    ssize_t got = 0;
    do {
        char chunk[8192];
        got = read(fd, chunk, sizeof chunk);
        if (got > 0)
            buffer_add(out, chunk, (size_t)got);
    } while ((got > 0 && out->size <= FILE_MAX_BYTES) || (got < 0 && errno == EINTR));
    bool ok = got >= 0 || fail(error, file_label(path));
    close(fd);
    return ok;
}

bool file_write_all(int fd, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t wrote = write(fd, bytes, size);
        if (wrote < 0 && errno == EINTR)
            continue;
        if (wrote <= 0)
            return false;
        bytes += wrote;
        size -= (size_t)wrote;
    }
    return true;
}

static bool write_in_place(const char *path, const Buffer *text, Error *error)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return fail(error, path);
    bool ok = file_write_all(fd, text->bytes, text->size) || fail(error, path);
    close(fd);
    return ok;
}

Path path_directory(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? path_format("%.*s/", (int)(slash - path), path) : path_format(".");
}

bool file_check_writable(const char *path, Error *error)
{
    struct stat status;
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    errno = *path ? EISDIR : ENOENT;
    if (!*path || (special && S_ISDIR(status.st_mode)))
        return fail(error, path);
    return access(special ? path : path_directory(path).text, W_OK) == 0 || fail(error, path);
}

/* A rename lasts through a power cut only once its directory is on the disk. */
static void sync_directory_of(const char *path)
{
    int fd = open(path_directory(path).text, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

bool file_replace(const char *path, const Buffer *text, Error *error)
{
    struct stat old;
    bool existed = stat(path, &old) == 0;
    if (existed && !S_ISREG(old.st_mode))
        return write_in_place(path, text, error);
    Path target;
    if (!existed || !realpath(path, target.text))
        target = path_format("%s", path);

    Path temporary = path_format("%s.%ld.tmp", target.text, (long)getpid());
    unlink(temporary.text);
    int fd = open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0)
        return fail(error, path);
    if (existed)
        fchmod(fd, old.st_mode & 0777);
    bool ok = (file_write_all(fd, text->bytes, text->size) && fsync(fd) == 0) || fail(error, path);
    if (close(fd) != 0 && ok)
        ok = fail(error, path);
    ok = ok && (rename(temporary.text, target.text) == 0 || fail(error, path));
    if (ok)
        sync_directory_of(target.text);
    else
        unlink(temporary.text);
    return ok;
}

bool file_make_parents(const char *path, Error *error)
{
    Path parent = path_format("%s", path);
    for (char *slash = parent.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (!file_exists(parent.text) && mkdir(parent.text, 0777) != 0 && errno != EEXIST)
            return fail(error, parent.text);
        *slash = '/';
    }
    return true;
}

bool file_set_aside(const char *path, Error *why)
{
    Path aside = path_format("%s.unreadable", path);
    for (int copy = 2; file_exists(aside.text); copy++)
        aside = path_format("%s.unreadable%d", path, copy);
    Error cause = *why;
    if (rename(path, aside.text) != 0)
        return error_set(why, "%s; it is left as it is", cause.text);
    const char *slash = strrchr(aside.text, '/');
    error_set(why, "%s; it is set aside as %s", cause.text, slash ? slash + 1 : aside.text);
    return true;
}

void file_each(const char *directory, const char *suffix,
               void (*visit)(void *context, const char *name), void *context)
{
    DIR *listing = opendir(directory);
    if (!listing)
        return;
    size_t tail = strlen(suffix);
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        size_t length = strlen(entry->d_name);
        if (length > tail && strcmp(entry->d_name + length - tail, suffix) == 0)
            visit(context, entry->d_name);
    }
    closedir(listing);
}
