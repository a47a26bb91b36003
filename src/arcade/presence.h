/* Who is on a shared box now. Each session holds a lock on an empty file in DIR/online. The kernel
 * releases the lock however the session ends, so no heartbeat is needed, and a killed session never
 * counts as online. */
#ifndef ARCADE_PRESENCE_H
#define ARCADE_PRESENCE_H

#include "player/profile.h"

/* A session's lock file. Starts as {0}. */
typedef struct {
    Path path; /* empty if there is none */
    int lock;
} Presence;

typedef struct {
    int all, own; /* sessions on the box, and those of one player */
    long process; /* the process id of one of that player's sessions */
} Sessions;

/* Holds up all logins until profile_unlock, so that a count stays true while it is acted on.
 * Returns -1 and sets the error if the lock cannot be had. */
int presence_lock(const Profile *profile, Error *error);

/* The caller holds presence_lock. This also removes the lock files of killed sessions. */
Sessions presence_count(const Profile *profile, const char *player);

/* Gives this session a lock file in that player's name, in place of any earlier one. With an empty
 * name the session is counted, but not listed. On a box that cannot be written this does
 * nothing. */
void presence_enter(Presence *presence, const Profile *profile, const char *player);
void presence_leave(Presence *presence);

/* The players who are on, sorted. It writes nothing, needs no lock, and may run on another
 * thread. */
NameList presence_list(const Profile *profile);

#endif
