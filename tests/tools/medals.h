/* The searches behind data/lab.medals. They play only by taps, through the game's own pilot. */
#ifndef TOOLS_MEDALS_H
#define TOOLS_MEDALS_H

#include "lab/taps.h"

#define MAP_COLUMNS 101
#define MAP_ROWS 161
#define FAR 1e9

/* A number for each whole unit of the field. */
typedef struct {
    double at[MAP_COLUMNS][MAP_ROWS];
} Map;

double map_read(const Map *map, Vec point);

typedef struct {
    Map clearance;  /* from a track's walls */
    Map *to_finish; /* for each count of gates passed; a way near a wall counts as longer */
} Survey;

Survey *survey_make(const Challenge *challenge, double berth);
void survey_free(Survey *survey);

/* How well a run is to be played. */
typedef struct {
    int gap;      /* the fewest steps from one tap to the next */
    int target;   /* the time to aim for, in steps; 0 for the quickest */
    double berth; /* car: how far from the walls its centre likes to be */
    bool gentle;  /* car: never at full throttle */
    int jitter;   /* ship: it should still finish if each tap is this many steps out */
    bool soft;    /* ship: it must arrive softly */
} Style;

/* Each returns the run's steps, or 0 if it has none. The second improves on the taps given. */
int medals_search(const Challenge *challenge, Style style, Taps *taps);
int medals_polish(const Challenge *flight, Style style, Taps *taps);

#endif
