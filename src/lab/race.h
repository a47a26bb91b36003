/* The lab's two games against the clock: a time trial for the car, and a flight for the ship across
 * a golf hole. A race is a pure function of its challenge and its controls, and its time is its
 * count of steps. Stored runs depend on every rule here. */
#ifndef LAB_RACE_H
#define LAB_RACE_H

#include "core/base.h"
#include "core/stepclock.h"
#include "golf/course.h"
#include "lab/barrier.h"
#include "lab/tape.h"

#define TRACK_MAX_WALLS 256
#define TRACK_MAX_GATES 32
#define TRACK_MIN_GATES 2
#define TRACK_MAX_LAPS 9

typedef struct {
    Vec from, to;
} Gate;

typedef struct {
    Vec start;
    double heading;
    int laps, wall_count, gate_count;
    Wall walls[TRACK_MAX_WALLS];
    Gate gates[TRACK_MAX_GATES]; /* in order; the last ends a lap */
} Track;

static inline Barriers track_barriers(const Track *track)
{
    return (Barriers){track->walls, track->wall_count};
}

static inline Vec gate_middle(const Gate *gate)
{
    return vec_lerp(gate->from, gate->to, 0.5);
}

/* Whether a move passes between the gate's ends, either way. */
bool gate_crossed(const Gate *gate, Vec before, Vec after);

/* Whether the car fits at the start. */
bool track_start_is_clear(const Track *track);

/* Folds all that decides a time into `hash`. */
uint64_t track_hash(uint64_t hash, const Track *track);

#define RACE_MAX_STEPS (600 * STEPS_PER_SECOND)
#define RACE_FULL_TANK (4 * STEPS_PER_SECOND * STICK_FULL) /* four seconds of thrust */
#define RACE_GENTLE_SPEED 14.0

/* A comet crosses a hole in two seconds, which is too quick to fly by eye. In a flight the hole's
 * clock runs this many times slower, so the pull is divided by its square. */
#define RACE_SLOWING 3

typedef enum { CHALLENGE_TRIAL, CHALLENGE_FLIGHT } ChallengeKind;

/* A plain value. */
typedef struct {
    ChallengeKind kind;
    char name[NAME_SIZE];
    union {
        Track track;
        Hole hole;
    };
} Challenge;

typedef enum { RACE_RUNNING, RACE_FINISHED, RACE_CRASHED, RACE_TIMEOUT } RaceState;

/* It borrows its challenge. */
typedef struct {
    const Challenge *challenge;
    Vehicle vehicle;
    Controls controls; /* as the last step applied them */
    Impact impact;     /* the last step's */
    RaceState state;
    int steps;
    int gates; /* passed, over all laps */
    int fuel;
    BeaconSet lit;
    int planet;  /* landed on, or NO_BODY */
    int mouth;   /* the wormhole mouth it has yet to clear, or NO_BODY */
    bool on_tee; /* it stays there, free to turn, until the first thrust */
    bool jumped; /* the last step went through a wormhole */
    Vec gravity;
} Race;

/* Of all that decides a time, which the name does not. */
uint64_t challenge_hash(const Challenge *challenge);

void race_start(Race *race, const Challenge *challenge);

/* One step of a race that is running. */
void race_step(Race *race, Stick stick);

/* Steps in seconds, to a hundredth. */
Text race_time(int steps);
const char *race_state_name(RaceState state);

#endif
