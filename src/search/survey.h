/* A rough look at every way of shooting from one lie: a coarse grid of angles and powers.
 * Pinned: generator 2's holes and the bots' scores depend on this grid. */
#ifndef SEARCH_SURVEY_H
#define SEARCH_SURVEY_H

#include "search/rough.h"

#define SURVEY_DEGREES 3
#define SURVEY_POWER 7
#define SURVEY_ANGLES (360 / SURVEY_DEGREES)
#define SURVEY_ROWS (SHOT_MAX_POWER / SURVEY_POWER)
#define SURVEY_CELLS (SURVEY_ANGLES * SURVEY_ROWS)

/* Cells run through the powers of each angle in turn. Angles into the ground are left out. */
typedef struct {
    int count;
    Shot shots[SURVEY_CELLS];
    Guess guesses[SURVEY_CELLS];
} RoughSurvey;

void survey_fill(RoughSurvey *survey, const Rough *rough);

/* The cell that is so many angles and powers away, or the nearest that there is. */
int survey_beside(const RoughSurvey *survey, int cell, int angles, int powers);

/* How many of a cell's four neighbours end as it does. */
int survey_alike_neighbours(const RoughSurvey *survey, int cell);

#endif
