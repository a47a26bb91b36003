/* The shot of the round: the one that is most worth seeing again. */
#ifndef PLAYER_HIGHLIGHT_H
#define PLAYER_HIGHLIGHT_H

#include "golf/round.h"

typedef struct {
    int index;  /* among the round's shots */
    int stroke; /* of its hole, from 1 */
    Played played;
    Outcome outcome;
    double length, turning; /* in units; and in degrees, left and right together */
    int assists, jumps, beacons;
    double merit;
} Highlight;

/* The best on `count` holes from `first` on, which must have been played. Of equals, the first. */
Highlight highlight_find(const Round *round, int first, int count);

/* Such as "an ace that turned 270 degrees, with 2 assists". */
Text highlight_words(const Highlight *highlight);

#endif
