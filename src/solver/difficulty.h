/* How hard a hole is, going by the strokes that the middling bot takes on it. A hole has the same
 * difficulty every time, on every machine, and whatever its par. */
#ifndef SOLVER_DIFFICULTY_H
#define SOLVER_DIFFICULTY_H

#include "core/hole.h"
#include "search/runner.h"

#define DIFFICULTY_TRIES 100
#define DIFFICULTY_MOST_STROKES 10 /* at which a try is given up */

typedef enum { LEVEL_TRIVIAL, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_BRUTAL, LEVELS } Level;

typedef struct {
    int tenths;      /* of a stroke: the mean of the tries */
    int lost_tenths; /* of those, the penalties */
    int aces;        /* in all the tries */
} Difficulty;

Difficulty difficulty_measure(const Hole *hole, const Runner *runner);

Level difficulty_level(Difficulty difficulty);
const char *level_name(Level level);

#endif
