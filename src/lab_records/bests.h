/* The lab's built-in challenges, and the player's best run of each. The trials are the tracks in
 * data/, and the flights are the first Tour's holes. */
#ifndef LAB_RECORDS_BESTS_H
#define LAB_RECORDS_BESTS_H

#include "lab_records/medals.h"
#include "player/profile.h"

/* Returns an array to free(), and its length. */
Challenge *lab_bests_challenges(ChallengeKind kind, int *count);

/* The best by lab_run_beats, which finishes on its last step, and its file; or a run with an empty
 * tape. A file that is damaged, newer or false is set aside. */
LabRun lab_bests_find(Profile *profile, const Challenge *challenge, Path *file);

/* Stores a finished run, unless one as good is there, perhaps from another game of this player's.
 * The quickest is always kept; if it has a flaw, so is the quickest that has none. */
void lab_bests_store(Profile *profile, const Challenge *challenge, const Tape *tape);

#endif
