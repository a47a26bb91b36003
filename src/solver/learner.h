/* A bot on a course with mulligans. It errs in eye and hand as those of bot.h do, but corrects a
 * shot from that shot's trail. It knows the true flight only of the dots and of what it has played.
 * On one hole, with one stock, it makes the same moves on every machine. */
#ifndef SOLVER_LEARNER_H
#define SOLVER_LEARNER_H

#include "golf/round.h"
#include "solver/bot.h"

#define LEARNER_MOST_MULLIGANS 4 /* on one hole, however many it has */

typedef struct {
    int strokes;
    int mulligans; /* that it has left */
    bool gave_up;  /* the hole was too much work, and counts as picked up */
    int move_count;
    Move moves[MOST_SHOTS + 2 * LEARNER_MOST_MULLIGANS];
} LearnerScore;

/* Plays a hole as one of the BOTS, with a stock of mulligans that has to last for `holes_left`
 * holes, this one included. It gives up once it has done its share of BUDGET_SEARCH_WORK, which is
 * shared among all the bots and GENERATED_HOLES holes. That holds at home too, so that its score
 * is the same everywhere. */
LearnerScore learner_play(const CourseHole *hole, int number, int mulligans, int holes_left);

#endif
