/* Turns keys and the mouse into an aim. */
#ifndef SCREENS_GOLF_AIMER_H
#define SCREENS_GOLF_AIMER_H

#include "core/shot.h"
#include "ui/app.h"

/* The first actions of golf_keys. Each pair is less, then more. */
enum {
    AIM_LEFT,
    AIM_RIGHT,
    AIM_WEAKER,
    AIM_STRONGER,
    AIM_FINE_LEFT,
    AIM_FINE_RIGHT,
    AIM_BIG_LEFT,
    AIM_BIG_RIGHT,
    AIM_MUCH_WEAKER,
    AIM_MUCH_STRONGER,
    AIM_HUGE_LEFT,
    AIM_HUGE_RIGHT,
    AIM_FAR_WEAKER,
    AIM_FAR_STRONGER,
    AIM_EARLIER,
    AIM_LATER,
    AIM_MUCH_EARLIER,
    AIM_MUCH_LATER,
    AIM_FINE_EARLIER,
    AIM_FINE_LATER,
    AIM_ACTIONS
};

/* Starts as {0}. */
typedef struct {
    Shot aim;
    int repeats;           /* of the key in hand, at a keyboard's steady rate */
    bool dragging, pulled; /* `pulled` is far enough to shoot */
    Vec anchor, pointer;
    int column, row; /* of the anchor */
    Shot before_drag;
    bool trimming; /* with the right button, from the same anchor */
} Aimer;

/* `gap` is App's key_gap. */
void aimer_key(Aimer *aimer, int action, Micros gap);

/* Returns whether the sling was let go. With `slack`, a pull of a cell or two is a click that has
 * slipped, and no shot. */
bool aimer_mouse(Aimer *aimer, const Canvas *canvas, const Input *input, bool slack);
/* By as many of the action's steps. */
void aimer_nudge(Aimer *aimer, int action, int times);
void aimer_cancel_drag(Aimer *aimer);
void aimer_paint(const Aimer *aimer, const Canvas *canvas);

#endif
