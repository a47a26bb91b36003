/* Turns keys into the controls of a car or a ship. It counts time in steps.
 *
 * Most terminals report only presses, start to repeat a key late, and repeat only the last one. So
 * a tap latches the power, and adds a fixed amount of turn. Where releases are reported, a control
 * is on for as long as its key is down. */
#include "lab/tape.h"

#include <string.h>

#include "core/base.h"
#include "core/stepclock.h"
#include "core/trig.h"

#define REPEAT_STEPS 9   /* a tap that comes this soon after the last is auto-repeat */
#define MIN_HOLD_STEPS 6 /* so that a press and a release that arrive together do something */
#define BRAKE_STEPS 84   /* a little over the 660 ms that auto-repeat can take to start */
#define GENTLE_POWER 6

#define WHEEL_TAP 0.45
#define WHEEL_CENTRING 3.0 /* of its angle, a second */
#define WHEEL_FAST_CENTRING 9.0
#define WHEEL_HELD_RATE 5.0 /* locks a second */

#define TURN_TAP 15.0 /* degrees */
#define TURN_MOST 60.0
#define TURN_REPEAT_MOST 18.0
#define TURN_CLOSE 0.3
#define TURN_GAIN 12.0 /* degrees a second, for each that is left */
#define TURN_SPIN 200.0

static void tap_steering(Pilot *pilot, VehicleKind kind, double side, bool repeat)
{
    if (kind == VEHICLE_CAR) {
        pilot->wheel = side * fmin(fmax(side * pilot->wheel, 0) + WHEEL_TAP, 1);
        pilot->centres_fast = repeat;
    } else {
        /* Taps that a link delivers in a bunch all count, but a held key must not run ahead. */
        double left = side * pilot->turn;
        bool auto_repeating =
            repeat && pilot->repeat_steps[side < 0 ? PILOT_LEFT : PILOT_RIGHT] < REPEAT_STEPS;
        pilot->turn =
            side * fmin(left + TURN_TAP, auto_repeating ? fmax(left, TURN_REPEAT_MOST) : TURN_MOST);
        pilot->steadying = true;
    }
}

/* A car that a wall has stopped backs off at one tap, and drives on at one more. */
static void tap_throttle(Pilot *pilot, const Vehicle *car, bool more)
{
    bool stalled = pilot->notch > 0 && vec_length(car->body.velocity) < PILOT_STALL_SPEED;
    bool backing = vec_dot(car->body.velocity, trig_heading(car->body.angle)) < 0;
    if (more)
        pilot->notch = pilot->notch < 0 && backing ? 1 : int_min(pilot->notch + 1, 2);
    else
        pilot->notch = stalled ? -1 : int_max(pilot->notch - 1, -1);
}

void pilot_tap(Pilot *pilot, const Vehicle *vehicle, PilotKey key)
{
    bool car = vehicle->kind == VEHICLE_CAR;
    if (key == PILOT_LEFT || key == PILOT_RIGHT) {
        tap_steering(pilot, vehicle->kind, key == PILOT_LEFT ? -1 : 1,
                     pilot->repeat_steps[key] > 0);
        pilot->repeat_steps[key] = REPEAT_STEPS;
    } else if (key == PILOT_BRAKE && car) {
        pilot->brake_steps = BRAKE_STEPS;
    } else if (car) {
        tap_throttle(pilot, vehicle, key == PILOT_MORE);
    } else {
        pilot->notch = key == PILOT_MORE ? 2 : 0;
        pilot->steadying |= key == PILOT_BRAKE;
    }
}

static bool is_held(const Pilot *pilot, PilotKey key)
{
    return pilot->down[key] || pilot->min_hold_steps[key] > 0;
}

void pilot_hold(Pilot *pilot, PilotKey key, bool down)
{
    if (down && !pilot->down[key])
        pilot->min_hold_steps[key] = MIN_HOLD_STEPS;
    if (down && (key == PILOT_MORE || key == PILOT_LESS))
        pilot->notch = 0;
    pilot->down[key] = down;
}

void pilot_release(Pilot *pilot)
{
    memset(pilot->down, 0, sizeof pilot->down);
}

static int to_stick(double value)
{
    return (int)floor(real_clamp(value, -1, 1) * STICK_FULL + 0.5);
}

static int steer_car(Pilot *pilot, int side)
{
    if (side != 0) {
        pilot->wheel =
            side * fmin(fmax(side * pilot->wheel, 0) + WHEEL_HELD_RATE * STEP_SECONDS, 1);
        pilot->centres_fast = true;
    } else {
        pilot->wheel *=
            1 - (pilot->centres_fast ? WHEEL_FAST_CENTRING : WHEEL_CENTRING) * STEP_SECONDS;
    }
    return to_stick(pilot->wheel);
}

/* Fires the jets for the spin that is wanted, which is never more than they can stop in time. */
static int steer_ship(Pilot *pilot, int side, const Vehicle *ship)
{
    double power = vehicle_turning_power(ship);
    pilot->steadying |= side != 0 || is_held(pilot, PILOT_BRAKE);
    if (!pilot->steadying)
        return 0;
    if (pilot->turn != 0)
        pilot->turn -= ship->body.spin * STEP_SECONDS;
    double left = fabs(pilot->turn);
    if (side != 0 || left < TURN_CLOSE)
        pilot->turn = left = 0;
    double pace = fmin(fmin(TURN_GAIN * left, sqrt(1.6 * power * left)), TURN_SPIN);
    double wanted = side != 0 ? side * TURN_SPIN : pilot->turn < 0 ? -pace : pace;
    int steer = to_stick((wanted - ship->body.spin) / (power * STEP_SECONDS));
    pilot->steadying = steer != 0 || wanted != 0;
    return steer;
}

Stick pilot_step(Pilot *pilot, const Vehicle *vehicle)
{
    static const int powers[] = {-GENTLE_POWER, 0, GENTLE_POWER, STICK_FULL};
    int side = is_held(pilot, PILOT_RIGHT) - is_held(pilot, PILOT_LEFT);
    int notch = is_held(pilot, PILOT_LESS) ? -1 : is_held(pilot, PILOT_MORE) ? 2 : pilot->notch;
    Stick stick = {.power = powers[notch + 1]};
    if (vehicle->kind == VEHICLE_CAR) {
        stick.steer = steer_car(pilot, side);
        stick.brake = is_held(pilot, PILOT_BRAKE) || pilot->brake_steps > 0 ? STICK_FULL : 0;
    } else {
        stick.steer = steer_ship(pilot, side, vehicle);
        stick.power = int_max(stick.power, 0);
    }
    pilot->brake_steps -= pilot->brake_steps > 0;
    for (int key = 0; key < PILOT_KEYS; key++) {
        pilot->repeat_steps[key] -= pilot->repeat_steps[key] > 0;
        pilot->min_hold_steps[key] -= pilot->min_hold_steps[key] > 0;
    }
    return stick;
}

Stick pilot_peek(Pilot pilot, const Vehicle *vehicle)
{
    return pilot_step(&pilot, vehicle);
}
