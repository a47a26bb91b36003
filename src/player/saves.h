/* Unfinished rounds: a file for each, named for what is being played and for the round's id. A long
 * course at home is not written again at every move: its moves go to a journal beside the save. */
#ifndef PLAYER_SAVES_H
#define PLAYER_SAVES_H

#include "player/profile.h"

/* What a game knows of its save. Starts as {0}. */
typedef struct {
    uint64_t fingerprint; /* of the files as it left them */
    bool appendable, has_journal;
    int base_moves;   /* in the save itself */
    int moves;        /* with those in the journal */
    int holes, ready; /* stored, and how many of them have their par */
} SaveState;

Path saves_path(const Profile *profile, const Record *record);
/* Where the ghost that a save is racing is kept. */
Path saves_ghost_path(const char *save);
Path saves_journal_path(const char *save);
bool saves_write(Profile *profile, const Record *record, SaveState *state);
/* Removes a save, with its ghost and its journal. */
void saves_remove(const char *save);
bool saves_load(Profile *profile, const char *path, Record *record);
/* Loads the latest save of the same course, mode and players as `like`; or with NULL, the latest
 * of all. */
bool saves_find(Profile *profile, const Round *like, Record *record);
/* The path of the save that was written last, unread; or an empty one. */
Path saves_latest(const Profile *profile);
/* Changes whenever the record's save is written, and sometimes without that. 0 if there is none. */
uint64_t saves_fingerprint(const Profile *profile, const Record *record);

#endif
