/* The medals of the lab's built-in races. Each is a run in data/lab.medals, whose time is the one
 * to match. A race from a file has them too, if its track or hole is exactly the same. */
#ifndef LAB_RECORDS_MEDALS_H
#define LAB_RECORDS_MEDALS_H

#include "lab/taps.h"
#include "lab/timing.h"
#include "player/match.h"

/* {0} for a race that has none. */
typedef struct {
    int steps[MEDAL_GOLD + 1];
    bool soft; /* a straight burn is about the quickest way, so the ship must arrive softly */
} Medals;

/* Why a run can win no medal, whatever its time. */
typedef enum { FLAW_NONE, FLAW_UNFINISHED, FLAW_TOO_FAST, FLAW_UNSTEERED } Flaw;

/* A run and what it is worth. It owns its tape. */
typedef struct {
    Tape tape;
    Timing timing;
    Flaw flaw;
    Medal medal;
} LabRun;

Medals lab_medals(const Challenge *challenge);
/* The race must have medals. */
Taps lab_medals_taps(const Challenge *challenge, Medal medal);

Flaw lab_medals_flaw(const Medals *medals, const Timing *timing);
/* Why a finished run won no medal, in two words; empty if it has no flaw. */
const char *lab_medals_flaw_words(Flaw flaw);
Medal lab_medals_won(const Medals *medals, const Timing *timing);
/* The next medal to win after `held`, or MEDAL_NONE. */
Medal lab_medals_next(const Medals *medals, Medal held);
/* In lower case; NULL for none. */
const char *lab_medals_word(Medal medal);

/* Takes over the tape, which may be empty. */
LabRun lab_run_judge(const Challenge *challenge, Tape tape);

static inline bool lab_run_finishes(const LabRun *run)
{
    return run->timing.state == RACE_FINISHED;
}

/* A run without a flaw beats any with one. Otherwise the quicker wins, if it finishes. */
bool lab_run_beats(const LabRun *run, const LabRun *other);

#endif
