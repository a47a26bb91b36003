/* The limit on a player's disk on a shared box. It refuses only new files, and never those of a
 * round that already has a save, of the ranked DAILY, or of the Tour's stars. */
#ifndef PLAYER_QUOTA_H
#define PLAYER_QUOTA_H

#include "player/profile.h"

/* Whether there is room left. If not, the player gets a notice. */
bool quota_has_room(Profile *profile);

/* Whether this file of the player's may be written. `record` is what it will hold, or NULL. */
bool quota_allows(Profile *profile, const char *path, const Record *record);

#endif
