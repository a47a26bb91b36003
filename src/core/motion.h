/* The arithmetic of a step, written once. Each is a macro because it must compile both for double
 * and for a vector of doubles. The order of every operation is part of the rules: changing it
 * changes the last bits, and with them the courses and every recorded round. */
#ifndef CORE_MOTION_H
#define CORE_MOTION_H

#include "core/stepclock.h"

#define GRAVITY 15000.0
#define SOFTENING 9.0
#define FRICTION 0.12 /* of the speed, a second */

/* Adds to (ax, ay) the pull of a mass that lies (dx, dy) away. `root` is Real's square root, and
 * `over` its division. */
#define MOTION_DIVIDE(a, b) ((a) / (b))
#define MOTION_PULL(Real, root, over, ax, ay, dx, dy, mass)                                        \
    do {                                                                                           \
        Real d2_ = (dx) * (dx) + (dy) * (dy);                                                      \
        Real d_ = root(d2_);                                                                       \
        Real a_ = GRAVITY * (mass) / (d2_ + SOFTENING);                                            \
        (ax) += over(a_ * (dx), d_);                                                               \
        (ay) += over(a_ * (dy), d_);                                                               \
    } while (0)

/* Semi-implicit Euler along one axis. */
#define MOTION_ADVANCE(position, velocity, acceleration, friction)                                 \
    do {                                                                                           \
        (velocity) += (acceleration)*STEP_SECONDS;                                                 \
        (velocity) *= 1 - (friction)*STEP_SECONDS;                                                 \
        (position) += (velocity)*STEP_SECONDS;                                                     \
    } while (0)

#endif
