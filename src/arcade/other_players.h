/* Everyone else who has played one hole: the friends who ride along, and on a shared box those with
 * a ranked round of the same DAILY, finished or not. Their shots are flown again, on holes that
 * must be the player's own. */
#ifndef ARCADE_OTHER_PLAYERS_H
#define ARCADE_OTHER_PLAYERS_H

#include "player/friends.h"
#include "player/game.h"

#define OTHERS_BEST 3       /* on the box, whose trails are always among those read */
#define OTHERS_TAKEN_BACK 6 /* of one player's shots on a hole, the latest that are shown */

typedef struct {
    char player[PLAYER_NAME_SIZE];
    int strokes; /* on this hole */
    int over;    /* par, in the round so far */
    int friend;  /* for a friend, the index in Friends */
} OtherPlayer;

/* One player's shots on the hole, in order, with those that were taken back. */
typedef struct {
    int count;
    Played shots[MOST_SHOTS + OTHERS_TAKEN_BACK];
} Trails;

/* It owns its players, its trails and its copy of the holes. */
typedef struct {
    Day day;       /* NO_DAY unless the box's players are among them */
    Course course; /* up to this hole */
    OtherPlayer own;
    OtherPlayer *players; /* the friends and then the rest, each with the best on this hole first */
    int count, friend_count;
    Trails own_trails;
    Trails *trails; /* of the friends, of the best few, and then of an even sample of the rest */
    int trail_count;
    int flown; /* rounds, to find all this */
} OtherPlayers;

/* Prepares to read the others on the hole at whose end the round stands, and finds the friends. The
 * result does not borrow the round. Its course has no holes if there can be nobody. */
OtherPlayers other_players_at(Profile *profile, const Round *round);
/* It only reads the profile, and may run on another thread. */
void other_players_read(OtherPlayers *others, const Profile *profile, const Runner *runner);
/* After that, and likewise. */
void other_players_read_trails(OtherPlayers *others, const Profile *profile, const Runner *runner);
void other_players_free(OtherPlayers *others);

/* Where the player stands, or "" if alone. */
Text other_players_words(const OtherPlayers *others);

#endif
