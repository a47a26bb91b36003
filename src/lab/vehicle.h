/* The motion lab's vehicles. Each is a body, a shell, and a dynamics that turns controls into
 * forces. Recorded runs depend on every constant in vehicle.c and on the usual tuning. */
#ifndef LAB_VEHICLE_H
#define LAB_VEHICLE_H

#include "lab/barrier.h"

#define CAR_TYRES 4
#define VEHICLE_MAX_FORCES (2 * CAR_TYRES + 2)

typedef enum { VEHICLE_BRICK, VEHICLE_SHIP, VEHICLE_CAR, VEHICLE_KINDS } VehicleKind;

extern const char *const vehicle_names[VEHICLE_KINDS];

typedef enum { KNOB_MASS, KNOB_ENGINE, KNOB_ROLLING, KNOB_GRIP, KNOB_BOUNCE, KNOB_COUNT } Knob;

/* Any mix of values within these bounds keeps the step stable. */
typedef struct {
    const char *name;
    double usual, low, high, notch;
} KnobInfo;

extern const KnobInfo vehicle_knobs[KNOB_COUNT];

/* {0} is hands off. Each vehicle ignores the others' controls. */
typedef struct {
    double steer;     /* car and ship: from -1, left, to 1 */
    double throttle;  /* car: from -1, reverse, to 1 */
    double handbrake; /* car: from 0 to 1 */
    double thrust;    /* ship: from 0 to 1 */
    Vec grab;         /* brick: the point on the body where the next two act */
    Vec push;         /* a steady force */
    bool dragging;    /* a damped spring pulls toward `pointer` */
    Vec pointer;
} Controls;

typedef enum { FORCE_HAND, FORCE_THRUSTER, FORCE_ENGINE, FORCE_ROLLING, FORCE_GRIP } ForceKind;

typedef struct {
    int count;
    Force list[VEHICLE_MAX_FORCES];
    ForceKind kinds[VEHICLE_MAX_FORCES];
} Forces;

/* A plain value. Change `kind` and `tuning` only through the functions below. */
typedef struct {
    VehicleKind kind;
    Body body;
    double tuning[KNOB_COUNT];
} Vehicle;

typedef struct {
    Vec arm, heading;
    bool front;
} Tyre;

/* At rest, with the usual tuning. */
Vehicle vehicle_make(VehicleKind kind, Vec position, double degrees);

/* Keeps the position, the angle and both velocities. */
void vehicle_swap(Vehicle *vehicle, VehicleKind kind);

/* Holds the value to its bounds. */
void vehicle_tune(Vehicle *vehicle, Knob knob, double value);

/* Whether the knob makes any difference to this kind. */
bool vehicle_has_knob(VehicleKind kind, Knob knob);

const Shell *vehicle_shell(VehicleKind kind);

/* The brick's front right corner. The hand is stable only within the brick. */
Vec vehicle_brick_corner(void);

Tyre vehicle_tyre(const Body *body, double steer, int index);

/* Those that are not zero. */
Forces vehicle_forces(const Vehicle *vehicle, const Controls *controls);

/* What full steering adds to a ship's spin in a second. */
double vehicle_turning_power(const Vehicle *ship);

/* One step of 1/120 s. `gravity` is an acceleration. */
Impact vehicle_step_among(Vehicle *vehicle, const Controls *controls, Barriers barriers,
                          Vec gravity);

/* The same in the open field. */
Impact vehicle_step(Vehicle *vehicle, const Controls *controls);

#endif
