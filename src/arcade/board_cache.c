#include "arcade/board_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/rng.h"

#define VERSION 3 /* raise it with any change to BoardEntry, or to what makes an entry true */
#define SETTLING_SECONDS 2
#define LOCK_TURN 300 /* ms */
#define LOCK_TURNS 60 /* after which the holder is taken to have been stopped */

typedef struct {
    uint64_t checksum; /* it covers the name of the board too */
    uint64_t stamp, real[BOARD_CACHE_GENERATORS];
} CacheHeader;

uint64_t board_cache_stamp(const char *folder)
{
    struct stat status;
    bool settled = stat(folder, &status) == 0 && status.st_ctime <= time(NULL) - SETTLING_SECONDS;
    return settled ? file_stamp(&status) : 0;
}

static uint64_t checksum_of(const BoardCache *cache, const char *name)
{
    uint64_t hash = hash_int(hash_int(hash_text(HASH_START, name), VERSION), sizeof(BoardEntry));
    hash = hash_int(hash, (int64_t)cache->stamp);
    for (int i = 0; i < BOARD_CACHE_GENERATORS; i++)
        hash = hash_int(hash, (int64_t)cache->real[i]);
    /* This hashes a word at a time, because the all-time table reads megabytes of caches. */
    for (size_t at = 0; at < (size_t)cache->count * sizeof(BoardEntry); at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)cache->entries + at, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash;
}

/* Opens an account's cache folder, unless another account could have written in it. Files are then
 * opened through the descriptor, so the folder cannot be swapped after the check. */
static int open_folder(const Profile *profile, uid_t owner, bool create)
{
    Path path = path_format("%s/cache.%lu", profile->host.text, (unsigned long)owner);
    bool made = create && mkdir(path.text, 0700) == 0;
    int folder = open(path.text, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    if (folder < 0)
        return -1;
    if (fstat(folder, &status) == 0 && status.st_uid == owner &&
        !(status.st_mode & (S_IWGRP | S_IWOTH)) && (!made || fchmod(folder, 0755) == 0))
        return folder;
    close(folder);
    return -1;
}

static bool read_cache(BoardCache *cache, int file, const char *name)
{
    struct stat status;
    CacheHeader header;
    if (fstat(file, &status) != 0 || status.st_size > FILE_MAX_BYTES ||
        read(file, &header, sizeof header) != sizeof header)
        return false;
    size_t count = ((size_t)status.st_size - sizeof header) / sizeof(BoardEntry);
    *cache = (BoardCache){header.stamp, .entries = mem_resize(NULL, count + 1, sizeof(BoardEntry)),
                          .count = (int)count};
    memcpy(cache->real, header.real, sizeof header.real);
    size_t size = count * sizeof(BoardEntry);
    return read(file, cache->entries, size) == (ssize_t)size &&
           checksum_of(cache, name) == header.checksum;
}

/* The result has NULL entries if that account has no valid cache. */
static BoardCache load_cache_of(const Profile *profile, const char *name, uid_t owner)
{
    BoardCache cache = {0};
    int folder = open_folder(profile, owner, false);
    if (folder < 0)
        return cache;
    int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    bool whole = file >= 0 && read_cache(&cache, file, name);
    if (file >= 0)
        close(file);
    close(folder);
    if (whole)
        return cache;
    free(cache.entries);
    return (BoardCache){0};
}

void board_cache_load(BoardCache *cache, const Profile *profile, const char *name, uint64_t stamp)
{
    *cache = load_cache_of(profile, name, geteuid());
    if ((cache->entries && cache->stamp == stamp) || geteuid() == 0)
        return;
    BoardCache roots = load_cache_of(profile, name, 0);
    bool better = !cache->entries || (stamp && roots.stamp == stamp);
    free(better ? cache->entries : roots.entries);
    if (better)
        *cache = roots;
}

static int by_stamp(const void *a, const void *b)
{
    uint64_t first = ((const BoardEntry *)a)->stamp;
    uint64_t second = ((const BoardEntry *)b)->stamp;
    return (first > second) - (first < second);
}

void board_cache_sort(BoardCache *cache)
{
    if (cache->count)
        qsort(cache->entries, (size_t)cache->count, sizeof(BoardEntry), by_stamp);
}

const BoardEntry *board_cache_find(const BoardCache *cache, uint64_t stamp)
{
    return cache->count ? bsearch(&(BoardEntry){.stamp = stamp}, cache->entries,
                                  (size_t)cache->count, sizeof(BoardEntry), by_stamp)
                        : NULL;
}

int board_cache_lock(const Profile *profile, const Runner *runner)
{
    int folder = open_folder(profile, geteuid(), true);
    bool patient = runner && runner->cancelled;
    for (int turn = 1; folder >= 0 && !file_lock(folder, LOCK_TURN) && errno == EWOULDBLOCK;
         turn++) {
        if (!patient || runner_cancelled(runner)) {
            close(folder);
            return BOARD_CACHE_BUSY;
        }
        if (turn == LOCK_TURNS)
            break;
    }
    return folder;
}

void board_cache_store(const BoardCache *cache, const Profile *profile, const char *name)
{
    CacheHeader header = {checksum_of(cache, name), .stamp = cache->stamp};
    memcpy(header.real, cache->real, sizeof header.real);
    int folder = open_folder(profile, geteuid(), true);
    if (folder < 0)
        return;
    /* Sessions that write at once may spoil each other's bytes, which the checksum then shows. */
    Text fresh = text_of("%s.new", name);
    int file =
        openat(folder, fresh.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    bool written = file >= 0 && fchmod(file, 0644) == 0 &&
                   file_write_all(file, (const char *)&header, sizeof header) &&
                   file_write_all(file, (const char *)cache->entries,
                                  (size_t)cache->count * sizeof(BoardEntry));
    if (file >= 0 &&
        (close(file) != 0 || !written || renameat(folder, fresh.text, folder, name) != 0))
        unlinkat(folder, fresh.text, 0);
    close(folder);
}
