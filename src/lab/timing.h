/* A race's split times and laps, and how it was driven. */
#ifndef LAB_TIMING_H
#define LAB_TIMING_H

#include "lab/race.h"

/* A plain value. Starts as {0}, and all times are in steps. */
typedef struct {
    RaceState state;
    int steps;
    int splits[TRACK_MAX_LAPS * TRACK_MAX_GATES]; /* from the start to each gate passed */
    int laps[TRACK_MAX_LAPS], lap_count;
    bool steered; /* by the player: a ship's jets also fire by themselves, to stop a spin */
    double speed; /* at the last step; after a crash, that of the hit */
} Timing;

/* Calls race_step, and brings the timing up to date. */
void timing_step(Timing *timing, Race *race, Stick stick);

/* Of a replay, to the end of the race or of the tape. */
Timing timing_of(const Challenge *challenge, const Tape *tape);

/* 0 if none is complete. */
int timing_best_lap(const Timing *timing);

#endif
