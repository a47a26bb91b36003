/* The lab's built-in challenges, and the player's best run of each. The trials are the tracks in
 * data/, and the flights are the first Tour's holes. */
#ifndef PLAYER_LAB_BESTS_H
#define PLAYER_LAB_BESTS_H

#include "lab/race.h"
#include "player/profile.h"

/* Returns an array to free(), and its length. */
Challenge *lab_bests_challenges(ChallengeKind kind, int *count);

/* A run that finishes on its last step, so that the tape's length is the time; or an empty tape. A
 * file that is damaged, newer or false is set aside. */
Tape lab_bests_load(Profile *profile, const Challenge *challenge);

/* Stores a finished run, unless one as quick is there, perhaps from another game of this player's.
 */
void lab_bests_offer(Profile *profile, const Challenge *challenge, const Tape *run);

#endif
