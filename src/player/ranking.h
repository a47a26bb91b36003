/* Which rounds count, and for what. One round of each DAILY is ranked: the first one started,
 * unless anything else touches that day's holes before it is finished. */
#ifndef PLAYER_RANKING_H
#define PLAYER_RANKING_H

#include "player/profile.h"

/* Whether the round's current hole may earn the Tour's stars. */
bool ranking_earns_stars(const Round *round);
/* Whether it is a whole DAILY by one player: the only kind of round that may be ranked. */
bool ranking_is_whole_daily(const Round *round);
/* Why a round of a DAILY that is under way will not count; NULL if, as things stand, it will. */
const char *ranking_why_unranked(Profile *profile, const Record *record);
/* Whether a day's ranked round is under way or yet to be played, and the id of that round if it has
 * begun. */
bool ranking_is_open(Profile *profile, Day day);
Text ranking_first_round(Profile *profile, Day day);
/* That round, if it is under way and still counts. */
bool ranking_load_open_round(Profile *profile, Day day, Record *record);
/* Whether a record claims all that an entry on that day's board must. */
bool ranking_is_entry(const Record *record, Day day);

/* On a shared box, the only way to see a day's holes first is the one ranked round. Whether the
 * player may get help with them, or see a rival's round; and whether this round may begin. */
bool ranking_is_unlocked(Profile *profile, Day day, Error *error);
bool ranking_may_begin(Profile *profile, const Round *round, bool restarting, Error *error);

/* Notes that a round has been played. A finished round must be in the history first; if it is
 * ranked, it goes to its board. False if ranking_recover has yet to complete this. */
bool ranking_note_round(Profile *profile, const Record *record);
/* Ends the chance of a rank on that day. Call it only through, or after a yes to, game_gate. */
void ranking_give_up(Profile *profile, Day day);

/* A shared box's entry. An empty name gives the day's folder. */
Path ranking_entry_path(const Profile *profile, Day day, const char *player);
/* The same for any course that has a board: a DAILY, or one of the box's own. */
Path ranking_board_path(const Profile *profile, const CourseId *course, const char *player);
Text ranking_board_name(const CourseId *course);
/* Whether the player's entry for that day is still waiting for its board. */
bool ranking_is_unsent(const Profile *profile, Day day);
/* Completes whatever a kill or a failed write has left undone of finishing a round. */
void ranking_recover(Profile *profile);

#endif
