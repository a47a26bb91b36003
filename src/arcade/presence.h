/* Who is on a shared box now. Each session holds a lock on a named pipe in DIR/online. The kernel
 * releases the lock however the session ends, so no heartbeat is needed, and a killed session never
 * counts as online. A byte in the pipe ends the session, which unlike a signal can be sent from
 * another account, and can never reach the wrong process. */
#ifndef ARCADE_PRESENCE_H
#define ARCADE_PRESENCE_H

#include <pthread.h>
#include <stdatomic.h>

#include "player/profile.h"

/* A session's lock file. Starts as {0}, and must not be moved while it is in use. */
typedef struct {
    Path path; /* empty if there is none */
    int lock;
    pthread_t listener; /* it sleeps until there is a byte in the pipe */
    atomic_bool listening;
} Presence;

typedef struct {
    int all, own; /* sessions on the box, and those of one player */
    long process; /* the process id of one of that player's sessions */
} Sessions;

/* Holds up all logins until profile_unlock, so that a count stays true while it is acted on.
 * It first undoes any change that was cut short (change.h). Returns -1 and sets the error if either
 * cannot be done. */
int presence_lock(const Profile *profile, Error *error);

/* The caller holds presence_lock. This also removes the lock files of killed sessions. */
Sessions presence_count(const Profile *profile, const char *player);

/* Has each of the player's sessions end as it would for SIGTERM. Returns those that cannot be told,
 * such as an older version's. The caller holds presence_lock. */
Sessions presence_end(const Profile *profile, const char *player);

/* Gives this session a lock file in that player's name, in place of any earlier one. With an empty
 * name the session is counted, but not listed. On a box that cannot be written this does
 * nothing. */
void presence_enter(Presence *presence, const Profile *profile, const char *player);
void presence_leave(Presence *presence);

/* The players who are on, sorted. It writes nothing, needs no lock, and may run on another
 * thread. */
NameList presence_list(const Profile *profile);

#endif
