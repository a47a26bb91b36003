/* Shows one hole, and the flights across it with their moments. Play and replays both use it. It
 * flies its own copy of each shot, and decides nothing. */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "draw/effect.h"
#include "game/round.h"
#include "ui/app.h"

/* Set `app`, and call stage_set. It must not move in memory. */
typedef struct {
    App *app;
    Canvas canvas;
    Rect panel; /* beside the field */
    CourseHole hole;
    Lie lie; /* where the comet rests, before any wait */
    Vec rivals[MAX_PLAYERS];
    unsigned rivals_shown; /* a bit for each player */
    bool has_last;
    Lie last_from; /* of the shot whose path is in the scene */
    Shot last_shot;

    Shot shot;
    Flight flight;
    Vec path[FLIGHT_MAX_STEPS];
    bool flying, sunk;
    int spiral;         /* steps left of the way into the black hole */
    PlanetSet assisted; /* whose +200 has been shown */
    Effects effects;
    bool whirling; /* the clock key is being held on a slow link */

    bool ghost_shown;
    Flight ghost; /* at rest where it is, unless it is flying */
} Stage;

/* Shows the lie of the player whose turn it is. */
void stage_set(Stage *stage, const Round *round);

/* Call before the round plays the shot. */
void stage_launch(Stage *stage, const Round *round, Shot shot);

/* Puts the ghost where it lies after `played` of its shots. With `launch` it plays the next. */
void stage_set_ghost(Stage *stage, const Shot *shots, int count, int played, bool launch);

/* Whether a flight or its ending is still being shown; and whether anything at all moves. */
bool stage_is_busy(const Stage *stage);
bool stage_is_moving(const Stage *stage);
void stage_step(Stage *stage);
void stage_skip(Stage *stage);

void stage_scene(Stage *stage);

/* `wait` winds the clock of a comet at rest. */
void stage_draw(const Stage *stage, int wait);

/* What became of the flight that has ended, and how near it came. */
void stage_verdict(const Stage *stage, char *text, size_t size);

#endif
