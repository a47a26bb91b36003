/* Turns real time into whole physics steps. The caller reads the clock; this only counts. */
#ifndef CORE_STEPCLOCK_H
#define CORE_STEPCLOCK_H

#include <stdint.h>

#define STEPS_PER_SECOND 120
#define STEP_SECONDS (1.0 / STEPS_PER_SECOND)
#define STEPS_PER_PASS 6 /* at most, so that a stall never makes anything jump */

typedef int64_t Micros;
#define MILLISECOND ((Micros)1000)
#define SECOND ((Micros)1000000)

/* Starts as {0}. */
typedef struct {
    int64_t credit; /* unspent time, in millionths of a step, so that none is rounded away */
} StepClock;

/* The steps that one pass of the loop owes for `elapsed`. */
int stepclock_advance(StepClock *clock, Micros elapsed);

/* How long until `steps` more are owed. */
Micros stepclock_until(const StepClock *clock, int steps);

#endif
