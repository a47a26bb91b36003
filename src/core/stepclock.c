#include "core/stepclock.h"

#define LONGEST_PASS (STEPS_PER_PASS * SECOND / STEPS_PER_SECOND)

int stepclock_advance(StepClock *clock, Micros elapsed)
{
    if (elapsed > LONGEST_PASS)
        elapsed = LONGEST_PASS;
    if (elapsed > 0)
        clock->credit += elapsed * STEPS_PER_SECOND;
    int steps = (int)(clock->credit / SECOND);
    clock->credit %= SECOND;
    return steps;
}

Micros stepclock_until(const StepClock *clock, int steps)
{
    return (steps * SECOND - clock->credit + STEPS_PER_SECOND - 1) / STEPS_PER_SECOND;
}
