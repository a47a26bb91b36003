/* A page of a finished round's holes, as pictures with the players' trails. The hole with the best
 * shot has the large one, where that shot can be flown again. */
#ifndef SCREENS_GOLF_MOSAIC_H
#define SCREENS_GOLF_MOSAIC_H

#include "draw/effect.h"
#include "player/friends.h"
#include "player/highlight.h"
#include "ui/app.h"

#define HOLES_A_PAGE 9

/* Set the first three, and call mosaic_turn_to. */
typedef struct {
    App *app;
    const Round *round;
    FriendShots friends;
    int first, count; /* holes */
    Highlight best;   /* of those */
    bool best_of_round;
    CourseHole hole; /* on which that was played */
    ShotResult shot;
    Canvas canvas; /* of the large picture */
    bool flying;
    int step; /* of the flight; below 0 while it is about to begin */
    Effects effects;
} Mosaic;

static inline int mosaic_pages(const Round *round)
{
    return round->hole / HOLES_A_PAGE + 1;
}

/* `best_shot` is the shot of the whole round. */
void mosaic_turn_to(Mosaic *mosaic, int page, int best_shot);

void mosaic_launch(Mosaic *mosaic);
bool mosaic_is_moving(const Mosaic *mosaic);
void mosaic_step(Mosaic *mosaic);

void mosaic_scene(Mosaic *mosaic, Surface *surface, Rect room);
void mosaic_draw(const Mosaic *mosaic);

#endif
