/* What one visitor to a shared box may ask of it, so that no action takes much over a second of
 * CPU. doc/hosting.md states these limits. Work is counted and never timed, so that a limit falls
 * at the same place on every machine. */
#ifndef GOLF_BUDGET_H
#define GOLF_BUDGET_H

#include "golf/round.h"

#define BUDGET_MESSAGE_BYTES 16000
#define BUDGET_COURSE_BYTES 32000 /* as a file, which each save and record repeats */
#define BUDGET_HOLES 54
#define BUDGET_GENERATOR_1_HOLES 18 /* in a code's round: they take thrice as long to make */
#define BUDGET_OBJECTS 40           /* on a hole */
#define BUDGET_MOVES 5000
#define BUDGET_ROUND_WORK 20000000    /* see Round's `work` */
#define BUDGET_SEARCH_WORK 1200000000 /* see Meter */
#define BUDGET_COLUMNS 400
#define BUDGET_ROWS 120
#define BUDGET_TRAILS 40 /* other players whose shots are drawn after a hole */

bool budget_allows_course(const Course *course, Error *error);

/* Whether a round may grow by another move. Its whole log is flown whenever it is resumed or
 * watched, and undo and retry would let that grow without end. */
bool budget_allows_move(const Round *round, Error *error);

#endif
