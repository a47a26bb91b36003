/* The controls of a car or a ship: from keys into whole numbers, and a record of them, step by
 * step. */
#ifndef LAB_TAPE_H
#define LAB_TAPE_H

#include "lab/vehicle.h"

#define STICK_FULL 10

/* Each goes up to STICK_FULL. */
typedef struct {
    int power; /* throttle or thrust; negative for reverse */
    int steer; /* negative for left */
    int brake;
} Stick;

typedef struct {
    int steps;
    Stick stick;
} Hold;

/* Starts as {0}, and owns its holds. */
typedef struct {
    Hold *holds;
    int count, steps;
} Tape;

/* A place on a tape. Starts as {0}. */
typedef struct {
    int hold, step;
} TapeHead;

Controls stick_controls(Stick stick);

static inline bool stick_equal(Stick a, Stick b)
{
    return a.power == b.power && a.steer == b.steer && a.brake == b.brake;
}

void tape_add(Tape *tape, Stick stick, int steps);

/* The next step's controls. False at the end. */
bool tape_read(const Tape *tape, TapeHead *head, Stick *stick);
/* Drops all after this many steps. */
void tape_cut(Tape *tape, int steps);
Tape tape_copy(const Tape *tape);
void tape_free(Tape *tape);

#define PILOT_STALL_SPEED 5.0 /* below which a car under power is taken to be stuck */

typedef enum { PILOT_LEFT, PILOT_RIGHT, PILOT_MORE, PILOT_LESS, PILOT_BRAKE, PILOT_KEYS } PilotKey;

/* Starts as {0}, which is hands off. */
typedef struct {
    bool down[PILOT_KEYS];
    int min_hold_steps[PILOT_KEYS]; /* steps for which it counts as down in any case */
    int repeat_steps[PILOT_KEYS];   /* steps within which another tap would be a repeat */
    int notch;                      /* of the latched power */
    int brake_steps;                /* for which the handbrake stays on */
    double wheel;                   /* a car's, from -1 to 1 */
    bool centres_fast;              /* it was turned by a repeating key, and centres quickly */
    double turn;                    /* the degrees that a ship has yet to turn */
    bool steadying;                 /* its jets work until that is done and the spin is gone */
} Pilot;

/* A press, or a repeat, that no release will follow. */
void pilot_tap(Pilot *pilot, const Vehicle *vehicle, PilotKey key);

/* A key that has gone down or come up. */
void pilot_hold(Pilot *pilot, PilotKey key, bool down);

/* Lets go of every key that is held. What is latched stays. */
void pilot_release(Pilot *pilot);

/* The controls for the next step. */
Stick pilot_step(Pilot *pilot, const Vehicle *vehicle);

/* The same, but no time passes. */
Stick pilot_peek(Pilot pilot, const Vehicle *vehicle);

#endif
