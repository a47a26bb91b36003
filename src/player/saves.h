/* Unfinished rounds: a file for each, named for what is being played and for the round's id. */
#ifndef PLAYER_SAVES_H
#define PLAYER_SAVES_H

#include "player/profile.h"

Path saves_path(const Profile *profile, const Record *record);

/* Where the ghost that a save is racing is kept. */
Path saves_ghost_path(const char *save);

/* Removes a save, with its ghost. */
void saves_remove(const char *save);

/* Loads the latest save of the same course, mode and players as `like`; or with NULL, the latest
 * of all. */
bool saves_find(Profile *profile, const Round *like, Record *record);

/* Changes whenever the record's save is written. 0 if there is none. */
uint64_t saves_fingerprint(const Profile *profile, const Record *record);

#endif
