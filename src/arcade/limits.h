/* What a shared box allows, from the admin's file DIR/limits. */
#ifndef ARCADE_LIMITS_H
#define ARCADE_LIMITS_H

#include "player/profile.h"

#define NO_LIMIT INT32_MAX

typedef enum { LIMIT_SESSIONS, LIMIT_OWN_SESSIONS, LIMIT_NEWCOMERS, LIMIT_DISK, LIMIT_COUNT } Limit;

typedef struct {
    int most[LIMIT_COUNT];
} Limits;

/* What the file does not say is the usual for someone who came by the open door, and no limit for
 * a player whom the admin has named. Bad lines are passed over, with a line each in `faults` unless
 * that is NULL. */
Limits limits_load(const Profile *profile, Buffer *faults);

#endif
