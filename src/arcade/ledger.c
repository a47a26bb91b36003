#include "arcade/ledger.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/rng.h"

#define VERSION 1 /* raise it with any change to BoardEntry, or to what makes an entry true */
#define SETTLING_SECONDS 2
#define TURN_PATIENCE 3000 /* ms */

typedef struct {
    uint64_t seal; /* tells a whole ledger of this board from any other bytes */
    uint64_t stamp, real[LEDGER_GENERATORS];
} Head;

uint64_t ledger_stamp(const char *folder)
{
    struct stat status;
    bool settled = stat(folder, &status) == 0 && status.st_ctime <= time(NULL) - SETTLING_SECONDS;
    return settled ? file_stamp(&status) : 0;
}

static uint64_t seal_of(const Ledger *ledger, const char *name)
{
    uint64_t hash = hash_int(hash_int(hash_text(HASH_START, name), VERSION), sizeof(BoardEntry));
    hash = hash_int(hash, (int64_t)ledger->stamp);
    for (int i = 0; i < LEDGER_GENERATORS; i++)
        hash = hash_int(hash, (int64_t)ledger->real[i]);
    /* A word at a time: the tables read megabytes of these. */
    for (size_t at = 0; at < (size_t)ledger->count * sizeof(BoardEntry); at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)ledger->entries + at, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash;
}

static int open_folder(const Profile *profile, uid_t owner, bool making)
{
    Path path = path_format("%s/cache.%lu", profile->host.text, (unsigned long)owner);
    bool made = making && mkdir(path.text, 0700) == 0;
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

static bool read_ledger(Ledger *ledger, int file, const char *name)
{
    struct stat status;
    Head head;
    if (fstat(file, &status) != 0 || status.st_size > FILE_MAX_BYTES ||
        read(file, &head, sizeof head) != sizeof head)
        return false;
    size_t count = ((size_t)status.st_size - sizeof head) / sizeof(BoardEntry);
    *ledger = (Ledger){head.stamp, .entries = mem_resize(NULL, count + 1, sizeof(BoardEntry)),
                       .count = (int)count};
    memcpy(ledger->real, head.real, sizeof head.real);
    size_t size = count * sizeof(BoardEntry);
    return read(file, ledger->entries, size) == (ssize_t)size && seal_of(ledger, name) == head.seal;
}

/* Its entries are NULL if there is none. */
static Ledger load_of(const Profile *profile, const char *name, uid_t owner)
{
    Ledger ledger = {0};
    int folder = open_folder(profile, owner, false);
    if (folder < 0)
        return ledger;
    int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    bool whole = file >= 0 && read_ledger(&ledger, file, name);
    if (file >= 0)
        close(file);
    close(folder);
    if (whole)
        return ledger;
    free(ledger.entries);
    return (Ledger){0};
}

void ledger_load(Ledger *ledger, const Profile *profile, const char *name, uint64_t stamp)
{
    *ledger = load_of(profile, name, geteuid());
    if ((ledger->entries && ledger->stamp == stamp) || geteuid() == 0)
        return;
    Ledger roots = load_of(profile, name, 0);
    bool better = !ledger->entries || (stamp && roots.stamp == stamp);
    free(better ? ledger->entries : roots.entries);
    if (better)
        *ledger = roots;
}

int ledger_take_turn(const Profile *profile)
{
    int folder = open_folder(profile, geteuid(), true);
    if (folder >= 0)
        file_lock(folder, TURN_PATIENCE);
    return folder;
}

void ledger_store(const Ledger *ledger, const Profile *profile, const char *name)
{
    Head head = {seal_of(ledger, name), .stamp = ledger->stamp};
    memcpy(head.real, ledger->real, sizeof head.real);
    int folder = open_folder(profile, geteuid(), true);
    if (folder < 0)
        return;
    /* Sessions that write at once may spoil each other's bytes, which the seal then shows. */
    Text fresh = text_of("%s.new", name);
    int file =
        openat(folder, fresh.text, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);
    bool written = file >= 0 && fchmod(file, 0644) == 0 &&
                   file_write_all(file, (const char *)&head, sizeof head) &&
                   file_write_all(file, (const char *)ledger->entries,
                                  (size_t)ledger->count * sizeof(BoardEntry));
    if (file >= 0 &&
        (close(file) != 0 || !written || renameat(folder, fresh.text, folder, name) != 0))
        unlinkat(folder, fresh.text, 0);
    close(folder);
}
