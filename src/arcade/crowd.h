/* Everyone else on a shared box who has played one hole of a DAILY in a ranked round, finished or
 * not. Their shots are flown again, on holes that must be the player's own. */
#ifndef ARCADE_CROWD_H
#define ARCADE_CROWD_H

#include "player/game.h"

typedef struct {
    char player[PLAYER_NAME_SIZE];
    int strokes; /* on this hole */
    int over;    /* par, in the round so far */
    Try shots;
} Fellow;

/* It owns its fellows and its copy of the holes. */
typedef struct {
    Day day;
    Course course; /* up to this hole */
    Fellow own;
    Fellow *fellows; /* best on this hole first */
    int count;
} Crowd;

/* Whether the round stands at the end of a hole that others may have played. */
bool crowd_gathers(const Profile *profile, const Round *round);
/* An empty crowd for that hole, which no longer needs the round. */
Crowd crowd_at(const Profile *profile, const Round *round);
/* It only reads the profile, and may run on another thread. */
void crowd_read(Crowd *crowd, const Profile *profile, const Runner *runner);
void crowd_free(Crowd *crowd);

/* Where the player stands, or "" if alone. */
Text crowd_words(const Crowd *crowd);

#endif
