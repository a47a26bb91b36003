/* Everyone else on a shared box who has played one hole of a DAILY in a ranked round, finished or
 * not. Their shots are flown again, on holes that must be the player's own. */
#ifndef ARCADE_OTHER_PLAYERS_H
#define ARCADE_OTHER_PLAYERS_H

#include "player/game.h"

#define OTHERS_BEST 3 /* whose trails are always among those read */

typedef struct {
    char player[PLAYER_NAME_SIZE];
    int strokes; /* on this hole */
    int over;    /* par, in the round so far */
} OtherPlayer;

/* It owns its players, its trails and its copy of the holes. */
typedef struct {
    Day day;
    Course course; /* up to this hole */
    OtherPlayer own;
    OtherPlayer *players; /* best on this hole first */
    int count;
    HoleShots own_shots;
    HoleShots *trails; /* of the best few, and then of an even sample of the rest */
    int trail_count;
    int flown; /* rounds, to find all this */
} OtherPlayers;

/* Whether the round stands at the end of a hole that others may have played. */
bool other_players_may_be_here(const Profile *profile, const Round *round);
/* Prepares to read the others on that hole. The result does not borrow the round. */
OtherPlayers other_players_at(const Profile *profile, const Round *round);
/* It only reads the profile, and may run on another thread. */
void other_players_read(OtherPlayers *others, const Profile *profile, const Runner *runner);
/* After that, and likewise. */
void other_players_read_trails(OtherPlayers *others, const Profile *profile, const Runner *runner);
void other_players_free(OtherPlayers *others);

/* Where the player stands, or "" if alone. */
Text other_players_words(const OtherPlayers *others);

#endif
