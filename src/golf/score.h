/* What one hole is worth to one player. */
#ifndef GOLF_SCORE_H
#define GOLF_SCORE_H

#include "core/base.h"

#define POINTS_SINK 1000
#define POINTS_UNDER_PAR 500 /* for each stroke */
#define POINTS_ASSIST 200
#define PICK_UP_OVER_PAR 5
#define MAX_STARS 3

typedef struct {
    int strokes, points, assists;
    bool done, sunk; /* done without sinking is picked up */
} Score;

/* The columns of a histogram of finished holes. */
typedef enum {
    GRADE_ACE,
    GRADE_BIRDIE, /* or better */
    GRADE_PAR,
    GRADE_BOGEY,
    GRADE_DOUBLE,
    GRADE_WORSE,
    GRADE_COUNT
} Grade;

Grade score_grade(Score score, int par);
const char *score_grade_name(Grade grade);

/* "Ace!", "Birdie!", "Par", ... for a finished hole. */
const char *score_name(Score score, int par);

/* Three for under par, two for par, one for sinking at all. */
int score_stars(Score score, int par);

/* Fewest strokes, then most points: negative if the first score is the better, and 0 for a tie. */
static inline int score_order(int strokes, int points, int other_strokes, int other_points)
{
    return strokes != other_strokes ? strokes - other_strokes : other_points - points;
}

/* "-2", "E" or "+3". */
Text score_to_par(int over);

/* "1st", "2nd", ... */
Text score_place(int place);

#endif
