/* Another player's round on a shared box, as it is being played. It is read from that player's
 * save, which is written at every shot, so being watched costs a player nothing. */
#ifndef ARCADE_LIVE_H
#define ARCADE_LIVE_H

#include "core/stepclock.h"
#include "player/profile.h"

#define LIVE_INTERVAL SECOND /* between a watcher's looks */

typedef struct {
    char player[PLAYER_NAME_SIZE];
    Record record;
    uint64_t fingerprint;
} Live;

typedef struct {
    struct {
        char name[PLAYER_NAME_SIZE];
        char doing[64];
    } * players; /* for the caller to free */
    int count;
} Online;

/* Everyone else who is on, with the score that their latest save claims. It may run on another
 * thread. */
Online live_list(const Profile *profile);

/* Loads a player's latest unfinished round, under the locks on a rival's finished one. Pass
 * game_gate before showing it. On failure there is nothing to free. */
bool live_open(Live *live, Profile *profile, const char *player, Error *error);
/* Whether the same round has changed since, which the record then shows. */
bool live_follow(Live *live, const Profile *profile);
void live_free(Live *live);

#endif
