/* Has the solver and the bot play holes on another thread, one hole at a time, and remembers what
 * they found. A finding can be had only by its own layout, so none is ever shown for another. */
#ifndef SCREENS_EDITOR_ANALYST_H
#define SCREENS_EDITOR_ANALYST_H

#include "draw/palette.h"
#include "golf/course.h"
#include "solver/difficulty.h"
#include "solver/solver.h"
#include "ui/task.h"

#define ANALYST_MEMORY 2048 /* layouts; the oldest is forgotten first */

/* The solution comes first, since test play waits for its par. */
typedef struct {
    uint64_t hash;
    bool solved, rated;
    Solution solution;
    Difficulty difficulty;
} Analysis;

/* Starts as {0}. */
typedef struct {
    Analysis known[ANALYST_MEMORY];
    int count, next;
    Task *task;
    Hole layout; /* the task's, as is the next */
    Analysis coming;
} Analyst;

/* What is known so far, which may be nothing. */
Analysis analyst_find(const Analyst *analyst, const Hole *layout);

/* Takes in what the task has found, if it has ended. Returns whether there is news. */
bool analyst_collect(Analyst *analyst);

/* Turns to this layout, and never waits: call both again at each wake-up. Returns false, and
 * disturbs nothing, if all is known of it. */
bool analyst_study(Analyst *analyst, const Hole *layout);

void analyst_dismiss(Analyst *analyst);

/* The hole's own, or else the solver's; 0 until that is known. */
int analysis_par(const Analysis *analysis, const CourseHole *hole);

/* These two are for one that is rated. */
Ink analysis_ink(const Analysis *analysis);
Text analysis_strokes(const Analysis *analysis);

/* A sentence on how the hole plays, as far as that is known. */
Text analysis_words(const Analysis *analysis, bool brief);

#endif
