/* The controls of a car or a ship in whole numbers, and a record of them, step by step. */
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
void tape_free(Tape *tape);

#endif
