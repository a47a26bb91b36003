/* The solver's help, found on another thread: a hint in steps, or a finished hole's best line. */
#ifndef SCREENS_GOLF_HINT_H
#define SCREENS_GOLF_HINT_H

#include "draw/canvas.h"
#include "solver/solver.h"
#include "ui/task.h"

#define HINT_PEN ((Pen){INK_HOLE, LAYER_PATH, STROKE_LINE, 0.1})

typedef enum {
    HINT_NONE,
    HINT_NUDGE, /* roughly which way, how hard and what for */
    HINT_PATH,  /* the flight, for the player to lay the dots on */
    HINT_SHOT,
    HINT_LINE /* every shot from the lie to the black hole */
} HintStep;

/* Starts as {0}. It must not move in memory. */
typedef struct {
    HintStep step;
    Task *task; /* which owns the rest, until task_finish */
    Hole hole;
    Lie lie;
    Solution found; /* of one shot, but for HINT_LINE */
} Hint;

void hint_start(Hint *hint, const Hole *hole, Lie lie, HintStep step);
void hint_forget(Hint *hint);

/* What the first two steps give away, in words and on the field. */
Text hint_words(const Hint *hint);
void hint_paint(const Hint *hint, const Canvas *canvas);

#endif
