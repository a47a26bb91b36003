/* A race as the keys that were tapped in it, which any terminal can send. */
#ifndef LAB_TAPS_H
#define LAB_TAPS_H

#include "lab/race.h"

#define TAPS_MOST 240
#define TAPS_LETTERS "lruds" /* for each PilotKey: left, right, up, down, Space */

typedef struct {
    PilotKey key;
    int steps; /* until the next tap */
} Tap;

/* A plain value. The first tap starts the clock. */
typedef struct {
    Tap list[TAPS_MOST];
    int count;
} Taps;

/* Call it before each step of a race. */
void taps_prepare_pilot(Pilot *pilot, const Race *race);

/* One step of a race under its pilot. Returns the controls. */
Stick taps_step(Pilot *pilot, Race *race);

/* The whole race, which goes on after the last tap until it ends. Free the tape. */
Tape taps_play(const Taps *taps, const Challenge *challenge);

#endif
