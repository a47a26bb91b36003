#include "lab/vehicle.h"

#include "core/base.h"
#include "core/stepclock.h"
#include "core/trig.h"

#define HAND_SPRING 36.0
#define HAND_DAMPING 7.0

#define SHIP_NOSE 6.0
#define SHIP_TAIL 3.0
#define SHIP_THRUST 0.65 /* of the engine's force */
#define SHIP_JET 28.0    /* the force of each turning jet */
#define SHIP_JET_ARM 3.0

#define CAR_AXLE 3.8 /* from the centre */
#define CAR_TRACK 3.2
#define CAR_LOCK 34.0          /* degrees */
#define HANDBRAKE_ROLLING 0.35 /* added at each rear tyre */
#define HANDBRAKE_GRIP 0.03    /* the part that is left there */

const char *const vehicle_names[VEHICLE_KINDS] = {"brick", "ship", "car"};

/* Damping overshoots once it takes more than the whole speed in a step. The lightest car on the
 * stickiest tyres loses 0.53 of a slide and 0.87 of a spin. */
const KnobInfo vehicle_knobs[KNOB_COUNT] = {
    [KNOB_MASS] = {"mass", 1, 0.5, 4, 0.25},         [KNOB_ENGINE] = {"engine", 40, 10, 120, 5},
    [KNOB_ROLLING] = {"rolling", 0.2, 0, 1.5, 0.05}, [KNOB_GRIP] = {"grip", 3.5, 0, 8, 0.25},
    [KNOB_BOUNCE] = {"bounce", 0.3, 0, 1, 0.05},
};

static void add(Forces *forces, ForceKind kind, Vec arm, Vec push)
{
    if (push.x == 0 && push.y == 0)
        return;
    forces->kinds[forces->count] = kind;
    forces->list[forces->count++] = (Force){arm, push};
}

static void brick_forces(const Vehicle *brick, const Controls *controls, Forces *forces)
{
    const Body *body = &brick->body;
    Vec arm = body_arm(body, controls->grab);
    add(forces, FORCE_HAND, arm, controls->push);
    if (controls->dragging) {
        Vec stretch = vec_sub(controls->pointer, vec_add(body->position, arm));
        add(forces, FORCE_HAND, arm,
            vec_along(vec_scale(stretch, HAND_SPRING), body_velocity_at(body, arm), -HAND_DAMPING));
    }
}

/* The two jets push opposite ways, so a turn leaves the ship's course alone. */
static void ship_forces(const Vehicle *ship, const Controls *controls, Forces *forces)
{
    Vec ahead = trig_heading(ship->body.angle);
    double thrust = controls->thrust * SHIP_THRUST * ship->tuning[KNOB_ENGINE];
    add(forces, FORCE_THRUSTER, vec_scale(ahead, -SHIP_TAIL), vec_scale(ahead, thrust));
    for (int end = 1; end >= -1; end -= 2)
        add(forces, FORCE_THRUSTER, vec_scale(ahead, end * SHIP_JET_ARM),
            vec_scale(vec_perp(ahead), end * controls->steer * SHIP_JET));
}

double vehicle_turning_power(const Vehicle *ship)
{
    return 2 * SHIP_JET * SHIP_JET_ARM / ship->body.inertia / TRIG_RADIANS;
}

Tyre vehicle_tyre(const Body *body, double steer, int index)
{
    bool front = index < 2;
    Vec place = vec(index % 2 ? CAR_TRACK : -CAR_TRACK, front ? CAR_AXLE : -CAR_AXLE);
    return (Tyre){body_arm(body, place), trig_heading(body->angle + (front ? steer * CAR_LOCK : 0)),
                  front};
}

/* The engine drives the front wheels, so a car can steer away from a wall that has stopped it. */
static void car_forces(const Vehicle *car, const Controls *controls, Forces *forces)
{
    for (int i = 0; i < CAR_TYRES; i++) {
        Tyre tyre = vehicle_tyre(&car->body, controls->steer, i);
        Vec velocity = body_velocity_at(&car->body, tyre.arm);
        Vec across = vec_perp(tyre.heading);
        double brake = tyre.front ? 0 : controls->handbrake;
        double rolling = car->tuning[KNOB_ROLLING] + brake * HANDBRAKE_ROLLING;
        double grip = car->tuning[KNOB_GRIP] * (1 - brake * (1 - HANDBRAKE_GRIP));
        double drive = tyre.front ? controls->throttle * car->tuning[KNOB_ENGINE] / 2 : 0;
        add(forces, FORCE_ENGINE, tyre.arm, vec_scale(tyre.heading, drive));
        add(forces, FORCE_ROLLING, tyre.arm,
            vec_scale(tyre.heading, -rolling * vec_dot(velocity, tyre.heading)));
        add(forces, FORCE_GRIP, tyre.arm, vec_scale(across, -grip * vec_dot(velocity, across)));
    }
}

static const struct {
    Shell shell;
    double gyration2; /* the moment of inertia of a unit of mass */
    void (*dynamics)(const Vehicle *vehicle, const Controls *controls, Forces *forces);
} models[VEHICLE_KINDS] = {
    [VEHICLE_BRICK] = {{4, {{-6, 10}, {6, 10}, {6, -10}, {-6, -10}}}, 45, brick_forces},
    [VEHICLE_SHIP] = {{3, {{0, SHIP_NOSE}, {3.5, -SHIP_TAIL}, {-3.5, -SHIP_TAIL}}}, 7, ship_forces},
    /* Its nose is narrow, so that it glances off a wall more often than it stops square to one. */
    [VEHICLE_CAR] = {{6,
                      {{-1, 6.5},
                       {1, 6.5},
                       {CAR_TRACK, 4.5},
                       {CAR_TRACK, -6},
                       {-CAR_TRACK, -6},
                       {-CAR_TRACK, 4.5}}},
                     15,
                     car_forces},
};

Vehicle vehicle_make(VehicleKind kind, Vec position, double degrees)
{
    Vehicle vehicle = {.kind = kind};
    body_place(&vehicle.body, position, degrees);
    for (int knob = 0; knob < KNOB_COUNT; knob++)
        vehicle_tune(&vehicle, (Knob)knob, vehicle_knobs[knob].usual);
    return vehicle;
}

void vehicle_swap(Vehicle *vehicle, VehicleKind kind)
{
    vehicle->kind = kind;
    vehicle->body.mass = vehicle->tuning[KNOB_MASS];
    vehicle->body.inertia = vehicle->body.mass * models[kind].gyration2;
}

void vehicle_tune(Vehicle *vehicle, Knob knob, double value)
{
    vehicle->tuning[knob] = real_clamp(value, vehicle_knobs[knob].low, vehicle_knobs[knob].high);
    vehicle_swap(vehicle, vehicle->kind);
}

bool vehicle_has_knob(VehicleKind kind, Knob knob)
{
    return knob == KNOB_ROLLING || knob == KNOB_GRIP ? kind == VEHICLE_CAR
                                                     : knob != KNOB_ENGINE || kind != VEHICLE_BRICK;
}

const Shell *vehicle_shell(VehicleKind kind)
{
    return &models[kind].shell;
}

Vec vehicle_brick_corner(void)
{
    return models[VEHICLE_BRICK].shell.corners[1];
}

Forces vehicle_forces(const Vehicle *vehicle, const Controls *controls)
{
    Forces forces = {0};
    models[vehicle->kind].dynamics(vehicle, controls, &forces);
    return forces;
}

Impact vehicle_step_among(Vehicle *vehicle, const Controls *controls, Barriers barriers,
                          Vec gravity)
{
    Body *body = &vehicle->body;
    Forces forces = vehicle_forces(vehicle, controls);
    body_accelerate(body, forces.list, forces.count);
    body->velocity = vec_along(body->velocity, gravity, STEP_SECONDS);
    return barrier_move(body, vehicle_shell(vehicle->kind), barriers, vehicle->tuning[KNOB_BOUNCE]);
}

Impact vehicle_step(Vehicle *vehicle, const Controls *controls)
{
    return vehicle_step_among(vehicle, controls, (Barriers){0}, vec(0, 0));
}
