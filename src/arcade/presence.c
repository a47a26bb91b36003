#include "arcade/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "arcade/change.h"
#include "io/pool.h"

#define SUFFIX ".on" /* after NAME.PROCESS.RANDOM, so that no name is ever used twice */
/* In milliseconds. A rush of logins gets through in this time, and a stopped game that holds the
 * lock cannot hang the others for ever. */
#define LOCK_TIMEOUT 10000

static Path folder_of(const Profile *profile)
{
    return path_format("%s/online/", profile->host.text);
}

int presence_lock(const Profile *profile, Error *error)
{
    int lock = open(profile->host.text, O_RDONLY | O_CLOEXEC);
    if (lock < 0 || !file_lock(lock, LOCK_TIMEOUT))
        error_set(error, "%.400s cannot be locked: perhaps a stopped game holds it",
                  profile->host.text);
    else if (change_undo(profile, error))
        return lock;
    profile_unlock(lock);
    return -1;
}

/* A reader tests with a shared lock, so that two readers do not take each other for sessions. */
static bool is_held(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (fd < 0)
        return errno == EACCES;
    bool held = flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(fd);
    return held;
}

static bool tell_to_end(const Profile *profile, const char *path)
{
    int fd = box_has(profile, path, S_IFIFO)
                 ? open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
                 : -1;
    bool told = fd >= 0 && write(fd, "", 1) == 1;
    if (fd >= 0)
        close(fd);
    return told;
}

static Sessions count_sessions(const Profile *profile, const char *player, bool ending)
{
    Path folder = folder_of(profile);
    Sessions sessions = {0};
    NameList files;
    file_names(folder.text, SUFFIX, &files);
    for (int i = 0; i < files.count; i++) {
        Path lock_file = path_format("%s%s", folder.text, files.at[i]);
        char name[PLAYER_NAME_SIZE];
        const char *rest = profile_read_file_name(files.at[i], name);
        if (!rest)
            continue;
        if (!is_held(lock_file.text)) {
            unlink(lock_file.text);
            continue;
        }
        sessions.all++;
        if (strcmp(name, player) == 0 && !(ending && tell_to_end(profile, lock_file.text))) {
            sessions.own++;
            sessions.process = strtol(rest + 1, NULL, 10);
        }
    }
    list_free(&files);
    file_sweep(folder.text);
    return sessions;
}

Sessions presence_count(const Profile *profile, const char *player)
{
    return count_sessions(profile, player, false);
}

Sessions presence_end(const Profile *profile, const char *player)
{
    return count_sessions(profile, player, true);
}

/* SIGTERM is the one thing that every wait in the game answers. */
static void *listen_for_end(void *context)
{
    Presence *presence = context;
    char byte;
    if (read(presence->lock, &byte, 1) == 1 && presence->listening)
        kill(getpid(), SIGTERM);
    return NULL;
}

/* The file is locked under a temporary name and then renamed. Otherwise a reader could find it
 * unlocked, and either remove it or take the lock first. */
void presence_enter(Presence *presence, const Profile *profile, const char *player)
{
    Path path = path_format("%s%s.%ld.%016" PRIx64 SUFFIX, folder_of(profile).text,
                            profile_file_name(player).text, (long)getpid(), clock_entropy());
    Path temporary = path_format("%slock.%ld.tmp", folder_of(profile).text, (long)getpid());
    presence_leave(presence);
    if (!profile_make_parents(profile, path.text, &(Error){""}))
        return;
    unlink(temporary.text);
    int lock = mkfifo(temporary.text, 0666) == 0
                   ? open(temporary.text, O_RDWR | O_CLOEXEC | O_NOFOLLOW)
                   : -1;
    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) != 0 || rename(temporary.text, path.text) != 0) {
        unlink(temporary.text);
        profile_unlock(lock);
        return;
    }
    *presence = (Presence){path, lock, .listening = true};
    if (!pool_start_thread(&presence->listener, listen_for_end, presence))
        presence->listening = false;
}

void presence_leave(Presence *presence)
{
    if (!*presence->path.text)
        return;
    unlink(presence->path.text);
    if (atomic_exchange(&presence->listening, false) && write(presence->lock, "", 1) == 1)
        pthread_join(presence->listener, NULL);
    close(presence->lock);
    *presence->path.text = '\0';
}

NameList presence_list(const Profile *profile)
{
    Path folder = folder_of(profile);
    NameList files = {0};
    NameList names = {0};
    if (profile_is_hosted(profile))
        file_names(folder.text, SUFFIX, &files);
    for (int i = 0; i < files.count; i++) {
        char name[PLAYER_NAME_SIZE];
        if (profile_read_file_name(files.at[i], name) && *name &&
            is_held(path_format("%s%s", folder.text, files.at[i]).text))
            list_add(&names, name);
    }
    list_free(&files);
    list_sort(&names);
    return names;
}
