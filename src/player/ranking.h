/* Which rounds count, and for what. One round of each DAILY is ranked: the first one started,
 * unless anything else touches that day's holes before it is finished. */
#ifndef PLAYER_RANKING_H
#define PLAYER_RANKING_H

#include "player/profile.h"

/* Whether a round may set records; and whether its current hole may earn the Tour's stars. */
bool ranking_is_fair(const Round *round);
bool ranking_earns_stars(const Round *round);
/* Whether it is, or as things stand will be, the DAILY round that counts. */
bool ranking_is_ranked(Profile *profile, const Record *record);
/* Whether a record claims all that an entry on that day's board must. */
bool ranking_is_entry(const Record *record, Day day);

/* On a shared box, the only way to see a day's holes first is the one ranked round. Whether the
 * player may get help with them, or see a rival's round; and whether this round may begin. */
bool ranking_is_unlocked(Profile *profile, Day day, Error *error);
bool ranking_may_begin(Profile *profile, const Round *round, bool restarting, Error *error);

/* Notes that a round has been played; or that a DAILY's holes have been seen in some other way. */
void ranking_note_round(Profile *profile, const Record *record);
void ranking_note_look(Profile *profile, Day day);

/* A shared box's entry. An empty name gives the day's folder. */
Path ranking_entry_path(const Profile *profile, Day day, const char *player);
/* Enters a finished round if it is ranked, unless the player has an entry for that day. */
void ranking_submit(Profile *profile, const Record *record);

#endif
