/* What a shared box allows, from the admin's file DIR/limits. */
#ifndef ARCADE_LIMITS_H
#define ARCADE_LIMITS_H

#include "player/profile.h"

#define NO_LIMIT INT32_MAX

typedef enum { LIMIT_SESSIONS, LIMIT_OWN_SESSIONS, LIMIT_NEWCOMERS, LIMIT_DISK, LIMIT_COUNT } Limit;

typedef struct {
    int most[LIMIT_COUNT];
} Limits;

/* A limit that the file does not set has its default for a player who came by the open door, and is
 * NO_LIMIT for one whom the admin has named. Each thing that is wrong with the file gets a line in
 * `faults`. The limits are then not to be used, since that line may have been the strictest. */
Limits limits_load(const Profile *profile, Buffer *faults);

#endif
