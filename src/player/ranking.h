/* Which round of a DAILY counts: the first one started, unless anything else touches that day's
 * holes before it is finished. */
#ifndef PLAYER_RANKING_H
#define PLAYER_RANKING_H

#include "player/profile.h"

typedef struct {
    char first[RECORD_ID_SIZE]; /* empty until the day's holes have been touched */
    bool spoiled;
    bool finished; /* some whole round of it, whether or not that one counted */
} Attempt;

Attempt attempt_load(Profile *profile, Day day);

/* Notes that the round with this id has been played, or with NULL that the holes have been seen in
 * some other way. */
void attempt_note(Profile *profile, Day day, const char *id, bool finished);

static inline bool attempt_is_open(const Attempt *attempt)
{
    return !attempt->spoiled && !attempt->finished;
}

#endif
