/* The fan: a player's tries from one lie, left on the field to correct against. Each is marked with
 * its aim and with where it came nearest, and the newest is the brightest. */
#ifndef SCREENS_GOLF_FAN_H
#define SCREENS_GOLF_FAN_H

#include "draw/canvas.h"
#include "golf/round.h"

#define FAN_MOST 5 /* tries that are shown */

/* Starts as {0}. */
typedef struct {
    Lie from;
    int count;             /* of all tries; the first is number 0 */
    Shot shots[FAN_MOST];  /* the latest, each at its number modulo FAN_MOST */
    Rect labels[FAN_MOST]; /* likewise, where each is on the scene */
    int player;
    bool one_colour; /* colours tell players apart, so they cannot tell tries apart */
} Fan;

/* The tries from the lie of the player whose turn it is, or else those that led there. */
Fan fan_of(const Round *round);

/* A try from another lie begins a new fan. */
void fan_add(Fan *fan, Lie from, Shot shot);

/* The number of the oldest try that is shown. */
static inline int fan_oldest(const Fan *fan)
{
    return int_max(fan->count - FAN_MOST, 0);
}

/* A try keeps its colour as it ages. */
Ink fan_ink(const Fan *fan, int number);
/* The colour that a shot from this lie would get. */
Ink fan_next_ink(const Fan *fan, Lie from);

/* "133.5° 48", and the wait if there is one. */
Text fan_aim(const Fan *fan, int number);

/* The marks go where they hide nothing, so the rest of the scene comes first. */
void fan_paint(Fan *fan, const Canvas *canvas, const Hole *hole, bool marked);

/* Fills in the labels that fan_paint has made room for, last in a frame. One that anything has
 * crossed is left out whole, since a part of it would read as another aim. */
void fan_draw_labels(const Fan *fan, Surface *surface);

#endif
