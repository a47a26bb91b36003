#include "lab/taps.h"

void taps_prepare_pilot(Pilot *pilot, const Race *race)
{
    bool in_flight = race->planet == NO_BODY;
    /* The jets also take out any spin that a touch has left. */
    pilot->steadying |= race->challenge->kind == CHALLENGE_FLIGHT && in_flight;
    if (!in_flight)
        pilot->turn = 0;
}

Stick taps_step(Pilot *pilot, Race *race)
{
    taps_prepare_pilot(pilot, race);
    Stick stick = pilot_step(pilot, &race->vehicle);
    race_step(race, stick);
    return stick;
}

Tape taps_play(const Taps *taps, const Challenge *challenge)
{
    Tape tape = {0};
    Pilot pilot = {0};
    Race race;
    race_start(&race, challenge);
    for (int next = 0, due = 0; race.state == RACE_RUNNING;) {
        for (; next < taps->count && race.steps == due; due += taps->list[next++].steps)
            pilot_tap(&pilot, &race.vehicle, taps->list[next].key);
        tape_add(&tape, taps_step(&pilot, &race), 1);
    }
    return tape;
}
