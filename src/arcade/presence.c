#include "arcade/presence.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define SUFFIX ".on"        /* after NAME.PROCESS.RANDOM, so that no name is ever used twice */
#define GATE_PATIENCE 10000 /* ms: a others gets through, and a stopped game hangs nobody */

typedef struct {
    Path folder;
    const char *player; /* whose sessions to count; NULL to list the names instead */
    Sessions sessions;
    NameList names;
} Roll;

static Path folder_of(const Profile *profile)
{
    return path_format("%s/online/", profile->host.text);
}

int presence_gate(const Profile *profile)
{
    int gate = open(profile->host.text, O_RDONLY | O_CLOEXEC);
    if (gate < 0 || file_lock(gate, GATE_PATIENCE))
        return gate;
    close(gate);
    return -1;
}

/* Readers share their lock, so they do not take one another for sessions. */
static bool is_held(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (fd < 0)
        return errno == EACCES;
    bool held = flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(fd);
    return held;
}

static void call(void *context, const char *file)
{
    Roll *roll = context;
    Path path = path_format("%s%s", roll->folder.text, file);
    char name[PLAYER_NAME_SIZE];
    const char *rest = profile_read_file_name(file, name);
    if (!rest)
        return;
    if (!is_held(path.text)) {
        if (roll->player)
            unlink(path.text);
    } else if (roll->player) {
        roll->sessions.all++;
        if (strcmp(name, roll->player) == 0) {
            roll->sessions.own++;
            roll->sessions.process = strtol(rest + 1, NULL, 10);
        }
    } else if (*name) {
        list_add(&roll->names, name);
    }
}

Sessions presence_count(const Profile *profile, const char *player)
{
    Roll roll = {folder_of(profile), .player = player};
    file_each(roll.folder.text, SUFFIX, call, &roll);
    file_sweep(roll.folder.text);
    return roll.sessions;
}

/* The mark is locked before it has a name that readers look at, so none can get in its way. */
void presence_enter(Presence *presence, const Profile *profile, const char *player)
{
    Path path = path_format("%s%s.%ld.%016" PRIx64 SUFFIX, folder_of(profile).text,
                            profile_file_name(player).text, (long)getpid(), clock_entropy());
    Path unseen = path_format("%smark.%ld.tmp", folder_of(profile).text, (long)getpid());
    presence_leave(presence);
    if (!profile_make_parents(profile, path.text, &(Error){""}))
        return;
    unlink(unseen.text);
    int lock = open(unseen.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (lock < 0)
        return;
    if (flock(lock, LOCK_EX | LOCK_NB) == 0 && rename(unseen.text, path.text) == 0) {
        *presence = (Presence){path, lock};
        return;
    }
    unlink(unseen.text);
    close(lock);
}

void presence_leave(Presence *presence)
{
    if (!*presence->path.text)
        return;
    unlink(presence->path.text);
    close(presence->lock);
    *presence->path.text = '\0';
}

NameList presence_list(const Profile *profile)
{
    Roll roll = {.folder = folder_of(profile)};
    if (profile_is_hosted(profile))
        file_each(roll.folder.text, SUFFIX, call, &roll);
    list_sort(&roll.names);
    return roll.names;
}
