/* The one physics. Play, the aiming dots, the solver and replays all go through flight_step. */
#ifndef CORE_FLIGHT_H
#define CORE_FLIGHT_H

#include "core/hole.h"
#include "core/shot.h"

#define FLIGHT_MAX_STEPS 1800
#define STOP_FIRST_STEP 49
#define STOP_SPEED 3.0
#define NEBULA_STOP_SPEED 12.0
#define LANDING_GAP 0.01
#define BELT_STRIDE 2.5 /* the longest move that is tested against belts only at its end */

#define PREVIEW_STEPS 72
#define PREVIEW_EASY_STEPS 180
#define PREVIEW_STEPS_PER_DOT 4

/* The endings, in the order in which they are tested. */
typedef enum {
    OUTCOME_FLYING,
    OUTCOME_SUNK,
    OUTCOME_LANDED,
    OUTCOME_LOST,
    OUTCOME_STOPPED,
    OUTCOME_TIMEOUT
} Outcome;

/* Where and when the comet rests between shots. */
typedef struct {
    Vec position;
    int clock;
    int planet; /* the one it sits on, or NO_BODY */
    Vec offset; /* from that planet's centre, or from the belt it sits on; 0 in space */
    BeaconSet lit;
} Lie;

/* A shot under way, or ended. It borrows its hole. */
typedef struct {
    const Hole *hole;
    Lie from; /* before the wait: what a lost shot goes back to */
    Vec position, velocity;
    int clock, steps;
    Outcome outcome;
    int planet, belt; /* landed on, or NO_BODY */
    Vec off_belt;     /* straight up from that belt */
    BeaconSet lit;
    int mouth;                     /* the wormhole mouth it has yet to clear, or NO_BODY */
    bool jumped;                   /* the last step went through a wormhole */
    PlanetSet glowing;             /* whose glow it is in */
    PlanetSet entered;             /* whose glow it has come into from outside */
    Vec planets[HOLE_MAX_PLANETS]; /* where each is at `clock` */
} Flight;

typedef struct {
    Shot shot;
    int count;
    Vec dots[PREVIEW_EASY_STEPS / PREVIEW_STEPS_PER_DOT];
    Flight flight; /* as it stands after the last step shown */
} Preview;

Lie lie_tee(const Hole *hole);

static inline bool lie_is_grounded(Lie lie)
{
    return lie.offset.x != 0 || lie.offset.y != 0;
}

static inline bool lie_equal(Lie a, Lie b)
{
    return a.position.x == b.position.x && a.position.y == b.position.y && a.clock == b.clock &&
           a.lit == b.lit;
}

/* Runs the clock on. A comet rides its planet, and one resting in space can be picked up. */
Lie lie_wait(const Hole *hole, Lie lie, int steps);

/* The pull on a point, with the planets at the given places. */
Vec flight_acceleration(const Hole *hole, const Vec *planets, Vec point);

/* Waits, then gives the comet its velocity. */
void flight_launch(Flight *flight, const Hole *hole, Lie from, Shot shot);

/* One step of a flight that has not ended. Returns whether it goes on. */
bool flight_step(Flight *flight);

/* Launches and steps to the end. `path`, if given, has room for FLIGHT_MAX_STEPS positions. */
void flight_simulate(Flight *flight, const Hole *hole, Lie from, Shot shot, Vec *path);

/* The first `steps` steps of the real shot, PREVIEW_EASY_STEPS at most. */
void flight_preview(Preview *preview, const Hole *hole, Lie from, Shot shot, int steps);

PlanetSet flight_assists(const Flight *flight);

/* Where the next shot starts. */
Lie flight_lie(const Flight *flight);
Lie lie_after(const Hole *hole, Lie from, Shot shot);

const char *outcome_name(Outcome outcome);

#endif
