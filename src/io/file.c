#include "io/file.h"
#include "core/rng.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

_Static_assert(sizeof(off_t) >= 8, "config.h must come first, for large files on 32-bit systems");

#define MOST_INHERITED 64 /* descriptors: shells give out small numbers */
#define MOST_LINKS 16
#define MOST_LEVELS 8
#define ABANDONED_SECONDS 86400 /* by then, a live process with that id is another one */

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

const char *file_short_label(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : file_label(path);
}

bool file_fail(Error *error, const char *path)
{
    return error_set(error, "%.400s: %s", path, strerror(errno));
}

/* It uses ctime because, unlike mtime, nobody can set that back. */
uint64_t file_stamp(const struct stat *status)
{
    uint64_t hash = hash_int(hash_int(HASH_START, (int64_t)status->st_ino), status->st_size);
    return hash_int(hash_int(hash, status->st_ctim.tv_sec), status->st_ctim.tv_nsec);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_read(const char *path, Buffer *out, Error *error)
{
    int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return file_fail(error, file_label(path));
    buffer_text(out, "");
    ssize_t got = 0;
    do {
        char chunk[8192];
        got = read(fd, chunk, sizeof chunk);
        if (got > 0)
            buffer_add(out, chunk, (size_t)got);
    } while ((got > 0 && out->size <= FILE_MAX_BYTES) || (got < 0 && errno == EINTR));
    bool ok = got >= 0 || file_fail(error, file_label(path));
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

bool file_lock(int fd, int timeout)
{
    for (int waited = 0; flock(fd, LOCK_EX | LOCK_NB) != 0;) {
        if (errno != EWOULDBLOCK || waited >= timeout)
            return false;
        /* The pauses grow, so that many waiters leave the processor to the holder of the lock. */
        int pause = int_clamp(waited / 4, 2, 50);
        nanosleep(&(struct timespec){.tv_nsec = pause * 1000000L}, NULL);
        waited += pause;
    }
    return true;
}

int file_inherited(const char *path)
{
    struct stat wanted;
    struct stat open;
    if (stat(path, &wanted) != 0)
        return -1;
    for (int fd = STDOUT_FILENO; fd < MOST_INHERITED; fd++)
        if (fstat(fd, &open) == 0 && open.st_dev == wanted.st_dev && open.st_ino == wanted.st_ino &&
            (fcntl(fd, F_GETFL) & O_ACCMODE) != O_RDONLY && !(fcntl(fd, F_GETFD) & FD_CLOEXEC))
            return fd;
    return -1;
}

static bool write_in_place(const char *path, const Buffer *text, Error *error)
{
    int inherited = file_inherited(path);
    int fd = inherited >= 0 ? dup(inherited) : open(path, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return file_fail(error, path);
    bool ok = file_write_all(fd, text->bytes, text->size) || file_fail(error, path);
    close(fd);
    return ok;
}

bool file_append(const char *path, const Buffer *text)
{
    int fd = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    bool ok = fd >= 0 && file_write_all(fd, text->bytes, text->size) && fsync(fd) == 0;
    return fd >= 0 && close(fd) == 0 && ok;
}

Path path_directory(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? path_format("%.*s/", (int)(slash - path), path) : path_format(".");
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static Path follow_links(const char *path)
{
    Path at = path_format("%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        Path to = {""};
        if (readlink(at.text, to.text, sizeof to.text - 1) <= 0)
            break;
        at = *to.text == '/' ? to : path_format("%s/%s", path_directory(at.text).text, to.text);
    }
    return at;
}

/* The mode is checked here, because a rename would replace a read-only file, and access() allows
 * root everything. */
bool file_check_writable(const char *path, Error *error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    errno = *path ? EISDIR : ENOENT;
    if (!*path || (exists && S_ISDIR(status.st_mode)))
        return file_fail(error, path);
    if (file_inherited(path) >= 0)
        return true;
    if (exists && !(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)))
        return error_set(error, "%.400s: the file is read-only", path);
    bool in_place = exists && !S_ISREG(status.st_mode);
    return ((!exists || faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0) &&
            (in_place || faccessat(AT_FDCWD, path_directory(follow_links(path).text).text, W_OK,
                                   AT_EACCESS) == 0)) ||
           file_fail(error, path);
}

static int open_temporary(const char *target, Path *temporary)
{
    *temporary = path_format("%s.%ld.tmp", target, (long)getpid());
    unlink(temporary->text);
    return open(temporary->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

/* A temporary file is called TARGET.PID.tmp. It is removed if its process has gone. */
static void sweep_one(void *context, const char *name)
{
    const char *path = context;
    const char *own = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *digits = name + strlen(name) - strlen(".tmp");
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9')
        digits--;
    long pid = strtol(digits, NULL, 10);
    size_t stem = (size_t)(digits - name) - 1;
    if (pid <= 0 || pid > INT32_MAX || digits == name || name[stem] != '.' ||
        (*own && (strlen(own) != stem || strncmp(own, name, stem) != 0)))
        return;
    Path left = path_format("%s/%s", path_directory(path).text, name);
    struct stat status;
    if ((kill((pid_t)pid, 0) != 0 && errno == ESRCH) ||
        (stat(left.text, &status) == 0 && status.st_mtime < time(NULL) - ABANDONED_SECONDS))
        unlink(left.text);
}

void file_sweep(const char *path)
{
    Path target = follow_links(path);
    if (*path)
        file_each(path_directory(target.text).text, ".tmp", sweep_one, target.text);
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
    if (!file_check_writable(path, error))
        return false;
    if (existed && (!S_ISREG(old.st_mode) || file_inherited(path) >= 0))
        return write_in_place(path, text, error);

    Path target = follow_links(path);
    Path temporary;
    int fd = open_temporary(target.text, &temporary);
    if (fd < 0)
        return file_fail(error, path);
    /* Only root can keep the old owner, and only a member can keep the old group. If the group
     * changes, the new one gets no access. */
    bool owned = existed && (fchown(fd, old.st_uid, old.st_gid) == 0 ||
                             fchown(fd, (uid_t)-1, old.st_gid) == 0);
    if (existed)
        fchmod(fd, old.st_mode & (owned ? 0777 : 0707));
    bool ok =
        (file_write_all(fd, text->bytes, text->size) && fsync(fd) == 0) || file_fail(error, path);
    if (close(fd) != 0 && ok)
        ok = file_fail(error, path);
    ok = ok && (rename(temporary.text, target.text) == 0 || file_fail(error, path));
    if (ok)
        sync_directory_of(target.text);
    else
        unlink(temporary.text);
    return ok;
}

bool file_make_parents(const char *path, mode_t mode, Error *error)
{
    Path parent = path_format("%s", path);
    for (char *slash = parent.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (!file_exists(parent.text) && mkdir(parent.text, mode) != 0 && errno != EEXIST)
            return file_fail(error, parent.text);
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
    error_set(why, "%s; it is set aside as %s", cause.text, file_short_label(aside.text));
    return true;
}

bool file_names(const char *directory, const char *suffix, NameList *names)
{
    DIR *listing = opendir(directory);
    *names = (NameList){0};
    if (!listing)
        return errno == ENOENT;
    size_t tail = strlen(suffix);
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *name = entry->d_name;
        if (strlen(name) > tail && strcmp(name + strlen(name) - tail, suffix) == 0 &&
            strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            list_add(names, name);
    }
    closedir(listing);
    return true;
}

void file_each(const char *directory, const char *suffix,
               void (*visit)(void *context, const char *name), void *context)
{
    NameList names;
    file_names(directory, suffix, &names);
    for (int i = 0; i < names.count; i++)
        visit(context, names.at[i]);
    list_free(&names);
}

static void add_unless_hidden(void *list, const char *name)
{
    if (*name != '.')
        list_add(list, name);
}

NameList file_list(const char *directory, const char *suffix)
{
    NameList names = {0};
    file_each(directory, suffix, add_unless_hidden, &names);
    for (int i = 0; i < names.count; i++)
        names.at[i][strlen(names.at[i]) - strlen(suffix)] = '\0';
    list_sort(&names);
    return names;
}

/* NOLINTNEXTLINE(misc-no-recursion): MOST_LEVELS deep */
static void walk(const char *path, int level, FileVisitor *visit, void *context)
{
    struct stat status;
    NameList names = {0};
    if (lstat(path, &status) == 0 && visit(context, path, &status) && S_ISDIR(status.st_mode) &&
        level < MOST_LEVELS)
        file_names(path, "", &names);
    for (int i = 0; i < names.count; i++)
        walk(path_format("%s/%s", path, names.at[i]).text, level + 1, visit, context);
    list_free(&names);
}

void file_walk(const char *path, FileVisitor *visit, void *context)
{
    walk(path, 0, visit, context);
}

static bool add_usage(void *context, const char *path, const struct stat *status)
{
    (void)path;
    FileUsage *usage = context;
    bool first = usage->changed == 0;
    usage->kilobytes =
        (int)real_min(usage->kilobytes + ((double)status->st_blocks + 1) / 2, INT32_MAX);
    if (first || (!S_ISDIR(status->st_mode) && status->st_mtime > usage->changed))
        usage->changed = status->st_mtime;
    return true;
}

FileUsage file_usage(const char *path)
{
    FileUsage usage = {0};
    file_walk(path, add_usage, &usage);
    return usage;
}
