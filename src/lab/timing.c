#include "lab/timing.h"

static void note_gate(Timing *timing, const Race *race)
{
    int lap = race->challenge->track.gate_count;
    timing->splits[race->gates - 1] = race->steps;
    if (race->gates % lap == 0)
        timing->laps[timing->lap_count++] =
            race->steps - (race->gates > lap ? timing->splits[race->gates - lap - 1] : 0);
}

void timing_step(Timing *timing, Race *race, Stick stick)
{
    const Body *body = &race->vehicle.body;
    int gates = race->gates;
    bool steadies = race->vehicle.kind == VEHICLE_SHIP && stick.steer * body->spin < 0;
    timing->steered |= stick.steer != 0 && !steadies;
    race_step(race, stick);
    timing->state = race->state;
    timing->steps = race->steps;
    timing->speed = race->state == RACE_CRASHED ? race->impact.speed : vec_length(body->velocity);
    if (race->gates > gates)
        note_gate(timing, race);
}

Timing timing_of(const Challenge *challenge, const Tape *tape)
{
    Timing timing = {0};
    TapeHead head = {0};
    Race race;
    race_start(&race, challenge);
    for (Stick stick; race.state == RACE_RUNNING && tape_read(tape, &head, &stick);)
        timing_step(&timing, &race, stick);
    return timing;
}

int timing_best_lap(const Timing *timing)
{
    int best = timing->laps[0];
    for (int lap = 1; lap < timing->lap_count; lap++)
        best = int_min(best, timing->laps[lap]);
    return best;
}
