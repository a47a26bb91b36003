/* Shows one hole, and the flights across it with their moments. Play and replays both use it. It
 * only shows results, and decides nothing. */
#ifndef SCREENS_GOLF_HOLE_VIEW_H
#define SCREENS_GOLF_HOLE_VIEW_H

#include "draw/effect.h"
#include "player/game.h"
#include "screens/golf/fan.h"
#include "ui/app.h"

/* A comet that is not the one in play: another player's, or a ghost. */
typedef struct {
    bool shown;
    Vec position;
    bool has_trail; /* of its last shot, which is this */
    Played last;
} OtherComet;

/* Set `app`, and call hole_view_set. It must not move in memory. */
typedef struct {
    App *app;
    Canvas canvas;
    Rect panel; /* beside the field */
    CourseHole hole;
    int climate;
    Lie lie; /* where the comet rests, before any wait */
    int wait;
    int player;
    OtherComet rivals[MAX_PLAYERS + 1]; /* the last is the ghost */
    Fan fan;
    ShotResult shown;   /* in flight */
    int step;           /* of that */
    BeaconSet lit;      /* as of that step */
    bool step_repeated; /* over this step, in slow motion */
    bool flying, sunk;
    bool quiet; /* it rings no bell and scores no points */
    int spiral; /* steps left of the way into the black hole */
    Effects effects;
    bool winding_fast; /* the clock key is being held on a slow link */
    ShotResult ghost;  /* in flight, while it has steps beyond `ghost_step` */
    int ghost_step;
} HoleView;

/* Shows the lie of the player whose turn it is. */
void hole_view_set(HoleView *view, const Round *round);

void hole_view_toggle_pull(HoleView *view);

/* Winds the clock of a comet at rest. */
void hole_view_wait(HoleView *view, int wait, bool winding_fast);

void hole_view_launch(HoleView *view, const ShotResult *result);

/* Puts the ghost where it lies after `played` of its shots. With `launch` it plays the next. */
void hole_view_set_ghost(HoleView *view, const HoleShots *ghost, int played, bool launch);

/* The beacons that are shown lit. */
BeaconSet hole_view_lit(const HoleView *view);

/* Whether a flight or its ending is still being shown; and whether anything at all moves. */
bool hole_view_is_busy(const HoleView *view);
bool hole_view_is_moving(const HoleView *view);
void hole_view_step(HoleView *view);
void hole_view_skip(HoleView *view);

/* Lays out the field and the panel, and paints what stands still. */
void hole_view_scene(HoleView *view);
/* The latter alone, on a canvas that the caller has set. */
void hole_view_paint_still(HoleView *view);

/* One more trail for the scene. */
void hole_view_paint_trail(const HoleView *view, Played played, Pen pen);

/* `aim` may be NULL. In flight the comet proves its dots, by taking them one after another. */
void hole_view_draw(const HoleView *view, const Preview *aim, bool warn);

#endif
