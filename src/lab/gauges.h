/* What the lab measures as a body moves. Nothing here feeds back into the motion. */
#ifndef LAB_GAUGES_H
#define LAB_GAUGES_H

#include "core/stepclock.h"
#include "lab/vehicle.h"

#define GAUGES_KEPT 24
#define GAUGES_STRIDE 24                        /* steps from one kept energy to the next */
#define GAUGES_HIT_STEPS (2 * STEPS_PER_SECOND) /* for which a hit is fresh */

/* All that acts on a body but the walls. The torque is clockwise, about the centre of mass. */
typedef struct {
    Vec force;
    double torque;
} Load;

typedef struct {
    double motion, spin;
} Energy;

/* Starts as {0}. */
typedef struct {
    Energy past[GAUGES_KEPT]; /* the newest first */
    int since;                /* steps since that one */
    Impact hit;               /* the last that was worth showing */
    int hit_left;             /* steps until it is stale */
} Gauges;

Load gauges_load(const Vehicle *vehicle, const Controls *controls, Vec gravity);
Energy gauges_energy(const Body *body);

/* Call it after every step. A hit fades with time, and only a stronger one replaces it, so the
 * bumps that follow a crash do not hide the crash. */
void gauges_follow(Gauges *gauges, const Body *body, Impact impact);

#endif
