/* The lab's part of a player's records. */
#ifndef PLAYER_LAB_STATS_H
#define PLAYER_LAB_STATS_H

#include "player/profile.h"

/* Adds the medals and the best times: as lines of text, or as fields of the open JSON object. */
void lab_stats_write_text(Buffer *out, Profile *profile, bool paged);
void lab_stats_write_json(Buffer *out, Profile *profile);

#endif
