/* Keeps one convex shell inside the field and out of walls. Contacts have no friction. */
#ifndef LAB_BARRIER_H
#define LAB_BARRIER_H

#include "core/body.h"

#define SHELL_MAX_CORNERS 6
#define WALL_MIN_RADIUS 1.0
#define FIELD_EDGE (-1) /* in place of a wall's index */

typedef struct {
    int count;
    Vec corners[SHELL_MAX_CORNERS]; /* on the body, in order round it */
} Shell;

/* All that lies within `radius` of a line. With both ends in one place it is a disc. */
typedef struct {
    Vec from, to;
    double radius;
    Vec velocity;
    double bend; /* of that line, as a belt has it */
} Wall;

/* It borrows its walls. {0} is the open field. */
typedef struct {
    const Wall *walls;
    int count;
} Barriers;

typedef struct {
    double speed; /* at which the contact point met the wall; 0 if nothing was hit */
    Vec at, normal;
    int wall;
    double impulse; /* along the normal */
} Impact;

/* The point of a line that is nearest to `point`. */
Vec barrier_nearest(Vec from, Vec to, Vec point);

/* How far the shell reaches into any wall or past any edge; 0 if it is clear. */
double barrier_overlap(const Body *body, const Shell *shell, Barriers barriers);

/* Moves the body through one step. `bounce` is the part of a contact's speed that comes back.
 * Returns the hardest hit. */
Impact barrier_move(Body *body, const Shell *shell, Barriers barriers, double bounce);

#endif
