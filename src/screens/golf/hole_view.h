/* Shows one hole, and the flights across it with their moments. Play and replays both use it. It
 * only shows results, and decides nothing. */
#ifndef SCREENS_GOLF_HOLE_VIEW_H
#define SCREENS_GOLF_HOLE_VIEW_H

#include "draw/effect.h"
#include "golf/round.h"
#include "ui/app.h"

/* Set `app`, and call hole_view_set. It must not move in memory. */
typedef struct {
    App *app;
    Canvas canvas;
    Rect panel; /* beside the field */
    CourseHole hole;
    Lie lie; /* where the comet rests, before any wait */
    Vec rivals[MAX_PLAYERS];
    unsigned rivals_shown; /* a bit for each player */
    ShotResult last;       /* whose path is in the scene, if it has any steps */
    ShotResult shown;      /* in flight */
    int step;              /* of that */
    bool flying, sunk;
    int spiral; /* steps left of the way into the black hole */
    Effects effects;
    bool whirling; /* the clock key is being held on a slow link */

    bool ghost_shown;
    Flight ghost; /* at rest where it is, unless it is flying */
} HoleView;

/* Shows the lie of the player whose turn it is. */
void hole_view_set(HoleView *view, const Round *round);

void hole_view_launch(HoleView *view, const ShotResult *result);

/* Puts the ghost where it lies after `played` of its shots. With `launch` it plays the next. */
void hole_view_set_ghost(HoleView *view, const Shot *shots, int count, int played, bool launch);

/* Whether a flight or its ending is still being shown; and whether anything at all moves. */
bool hole_view_is_busy(const HoleView *view);
bool hole_view_is_moving(const HoleView *view);
void hole_view_step(HoleView *view);
void hole_view_skip(HoleView *view);

void hole_view_scene(HoleView *view);

/* `wait` winds the clock of a comet at rest. */
void hole_view_draw(const HoleView *view, int wait);

#endif
