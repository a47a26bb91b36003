/* The way by which a player's code gets into a game. On a shared box it keeps the DAILY's locks,
 * and bounds what one code can cost. */
#ifndef PLAYER_PASTED_CODE_H
#define PLAYER_PASTED_CODE_H

#include "formats/code.h"
#include "player/profile.h"
#include "search/runner.h"

typedef struct {
    Code code;
    Record record; /* of a round, after pasted_code_fly */
    Error lock;    /* why the round may not be seen yet; or empty */
    bool hosted;
} PastedCode;

/* Quick. If it fails there is nothing to close. */
bool pasted_code_open(PastedCode *pasted, Profile *profile, const char *message, Error *error);
void pasted_code_close(PastedCode *pasted);

/* Flies the round even while it is locked, so that it can ride along. Nothing of `record` may then
 * be shown. It may take seconds, on any thread. */
bool pasted_code_verify(PastedCode *pasted, const Runner *runner, Error *error);
/* The same, but it keeps the lock. This must pass before a code's round is shown. */
bool pasted_code_fly(PastedCode *pasted, const Runner *runner, Error *error);

/* Whether a code that has been verified may go to friends_add. */
bool pasted_code_may_ride(const PastedCode *pasted, Error *error);
/* Opens and verifies a code that is to ride beside the round `own`. If it fails there is nothing to
 * close. */
bool pasted_code_open_friend(PastedCode *pasted, Profile *profile, const char *message,
                             const Round *own, const Runner *runner, Error *error);
/* The id of the player's finished first round of the code's DAILY; or "". */
Text pasted_code_own_round(const PastedCode *pasted, Profile *profile);

/* Opening and flying at once, for a code; or else catalog_round. */
bool pasted_code_load_round(Profile *profile, const char *argument, const Runner *runner,
                            Record *record, Error *error);

/* A shared box gives no help on a pasted course, since that could be any DAILY in disguise. This
 * reads all of the box's own courses. */
bool pasted_code_bars_help(const Profile *profile, const CourseId *course);

/* Whether the player has a ranked round to finish on the code's course. */
bool pasted_code_would_unrank(const PastedCode *pasted, Profile *profile);

/* What the code holds, in a sentence that shows nothing of the way in. */
Text pasted_code_summary(const PastedCode *pasted);

#endif
