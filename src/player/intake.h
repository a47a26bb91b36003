/* The way by which a player's code gets into a game. On a shared box it keeps the DAILY's locks,
 * and bounds what one code can cost. */
#ifndef PLAYER_INTAKE_H
#define PLAYER_INTAKE_H

#include "formats/code.h"
#include "player/game.h"

#define BOX_MESSAGE_BYTES 16000
#define BOX_COURSE_BYTES 32000 /* as a file, which each save and record repeats */
#define BOX_MOST_HOLES 54

typedef struct {
    Code code;
    Record record; /* of a round, after intake_fly */
    Error lock;    /* why the round may not be seen yet; or empty */
    bool hosted;
    Day today, first_locked;
} Intake;

/* Quick. If it fails there is nothing to close. */
bool intake_open(Intake *intake, Profile *profile, const char *message, Error *error);
void intake_close(Intake *intake);

/* One of these must pass before a code's course is played, and the second before its round is
 * shown. They may take seconds, on any thread, but only one at a time. */
bool intake_check(const Intake *intake, const Runner *runner, Error *error);
bool intake_fly(Intake *intake, const Runner *runner, Error *error);

/* All of that at once, for a code; or else catalog_round. */
bool intake_load_round(Profile *profile, const char *argument, const Runner *runner, Record *record,
                       Error *error);

/* Whether the player has a ranked round to finish on the code's course. */
bool intake_comes_early(const Intake *intake, Profile *profile);

/* A race against the round that has been flown. It borrows the intake and the message. */
GameRequest intake_race(const Intake *intake, const char *message);

/* What the code holds, in a sentence that shows nothing of the way in. */
Text intake_summary(const Intake *intake);

#endif
