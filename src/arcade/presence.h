/* Who is on a shared box now. A session holds a lock on an empty file in DIR/online, and the kernel
 * lets go of it however the session ends; so nothing has to wake up, and nobody lingers. */
#ifndef ARCADE_PRESENCE_H
#define ARCADE_PRESENCE_H

#include "player/profile.h"

/* A session's mark. Starts as {0}. */
typedef struct {
    Path path; /* empty if there is none */
    int lock;
} Presence;

typedef struct {
    int all, own; /* sessions on the box, and those of one player */
    long process; /* one of the latter */
} Sessions;

/* Keeps everyone else from entering until profile_unlock, so that a count stays true while it is
 * acted on. It gives -1 if the gate cannot be had. */
int presence_lock(const Profile *profile, Error *error);

/* With the gate held. It clears away the marks of killed sessions. */
Sessions presence_count(const Profile *profile, const char *player);

/* Marks this session as that player's, in place of any earlier mark. With an empty name it is
 * counted, but not listed. On a box that cannot be written it does nothing. */
void presence_enter(Presence *presence, const Profile *profile, const char *player);
void presence_leave(Presence *presence);

/* The players who are on, sorted. It writes nothing, needs no gate, and may run on another
 * thread. */
NameList presence_list(const Profile *profile);

#endif
