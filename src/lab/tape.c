#include "lab/tape.h"

#include <stdlib.h>

#include "core/base.h"

Controls stick_controls(Stick stick)
{
    double power = (double)stick.power / STICK_FULL;
    return (Controls){.steer = (double)stick.steer / STICK_FULL,
                      .throttle = power,
                      .handbrake = (double)stick.brake / STICK_FULL,
                      .thrust = fmax(power, 0)};
}

void tape_add(Tape *tape, Stick stick, int steps)
{
    if (tape->count == 0 || !stick_equal(tape->holds[tape->count - 1].stick, stick)) {
        tape->holds = mem_grow(tape->holds, tape->count, sizeof(Hold));
        tape->holds[tape->count++] = (Hold){0, stick};
    }
    tape->holds[tape->count - 1].steps += steps;
    tape->steps += steps;
}

bool tape_read(const Tape *tape, TapeHead *head, Stick *stick)
{
    if (head->hold == tape->count)
        return false;
    *stick = tape->holds[head->hold].stick;
    if (++head->step == tape->holds[head->hold].steps)
        *head = (TapeHead){head->hold + 1, 0};
    return true;
}

void tape_cut(Tape *tape, int steps)
{
    while (tape->steps > steps) {
        Hold *last = &tape->holds[tape->count - 1];
        int cut = int_min(last->steps, tape->steps - steps);
        last->steps -= cut;
        tape->steps -= cut;
        tape->count -= last->steps == 0;
    }
}

Tape tape_copy(const Tape *tape)
{
    Tape copy = {0};
    for (int i = 0; i < tape->count; i++)
        tape_add(&copy, tape->holds[i].stick, tape->holds[i].steps);
    return copy;
}

void tape_free(Tape *tape)
{
    free(tape->holds);
    *tape = (Tape){0};
}
