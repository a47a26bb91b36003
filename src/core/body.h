/* A rigid body in the plane. Lengths are field units and angles are bearings, as for shots. A point
 * "on the body" is measured from its centre of mass: x to its right, and y ahead. */
#ifndef CORE_BODY_H
#define CORE_BODY_H

#include "core/vec.h"

typedef struct {
    Vec position, velocity;
    double angle; /* in [0, 360) */
    double spin;  /* degrees a second, clockwise */
    double mass, inertia;
} Body;

/* Both vectors lie along the field's axes. */
typedef struct {
    Vec arm; /* from the centre of mass to where it acts */
    Vec push;
} Force;

/* Takes any angle. */
void body_place(Body *body, Vec position, double degrees);

/* The arm to a point on the body, that point in the field, and the way back from there. */
Vec body_arm(const Body *body, Vec on_body);
Vec body_point(const Body *body, Vec on_body);
Vec body_locate(const Body *body, Vec point);

Vec body_velocity_at(const Body *body, Vec arm);
double body_energy(const Body *body);

/* Changes both velocities at once. */
void body_strike(Body *body, Vec arm, Vec impulse);

/* The two halves of a step: forces change the velocities, and those change the pose. */
void body_accelerate(Body *body, const Force *forces, int count);
void body_move(Body *body, double seconds);

#endif
