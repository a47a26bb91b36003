/* Has the solver and the bot play holes on another thread, one hole at a time, and remembers what
 * they found. Results are looked up by the layout's hash, so a changed hole never shows old
 * figures. */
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
    Hole layout; /* this and `pending` belong to the task while it runs */
    Analysis pending;
} Analyst;

/* What is known so far, which may be nothing. */
Analysis analyst_find(const Analyst *analyst, const Hole *layout);

/* Takes in what the task has found, if it has ended. Returns whether there is news. */
bool analyst_collect(Analyst *analyst);

/* Starts work on this layout without waiting, so call this and analyst_collect again at each
 * wake-up. If all is known of the layout, it does nothing and returns false. */
bool analyst_request(Analyst *analyst, const Hole *layout);

void analyst_stop(Analyst *analyst);

/* The hole's own, or else the solver's; 0 until that is known. */
int analysis_par(const Analysis *analysis, const CourseHole *hole);

/* These two need an analysis that is `rated`. */
Ink analysis_ink(const Analysis *analysis);
Text analysis_strokes(const Analysis *analysis);

/* A sentence on how the hole plays, as far as that is known. */
Text analysis_words(const Analysis *analysis, bool brief);

#endif
