/* The kinds of star system, as rows of a table, and the week's characters that deal them. */
#ifndef GENERATOR_V3_SYSTEM_H
#define GENERATOR_V3_SYSTEM_H

#include "golf/course.h"

#define SYSTEM_SITES 3
#define SYSTEM_PARTS 10

typedef struct {
    int low, high;
} Span;

/* A point that parts are laid around, and the bearing from which theirs are counted. */
typedef struct {
    Span x, y, facing;
} Site;

typedef enum {
    PART_NONE,
    PART_PLANET,
    PART_STRAY, /* a planet anywhere that is empty, so that a simple system seldom repeats */
    PART_REPULSOR,
    PART_NEBULA,
    PART_BEACON,
    PART_MOUTH, /* every second one ends a wormhole */
    PART_RING,  /* arcs of belt round the site, each of `size` degrees */
    PART_WALL,  /* a belt across the field, with a door `size` wide at the site */
    PART_GOAL   /* where the black hole may be. Without one it is far from the tee */
} PartKind;

/* `count` things, evenly spaced on a circle round a site. */
typedef struct {
    PartKind kind;
    int site, count;
    Span distance, size;
    int bearing; /* of the first */
    int seconds; /* about this long for a turn, if they orbit */
} Part;

typedef enum { ROLE_OPENER, ROLE_SHORT, ROLE_LONG, ROLE_SET_PIECE } Role;

typedef struct {
    const char *noun;
    Role role;  /* an opener is a short hole that is quick to make */
    Span shots; /* in its best line */
    Site sites[SYSTEM_SITES];
    Part parts[SYSTEM_PARTS];
} System;

/* How a theme plays. */
typedef struct {
    enum { STILL_PLANETS, ORBITS, WORMHOLES, BELTS, NEBULAE, REPULSORS, BEACONS } favours;
    int mulligans;
    int long_holes; /* between the opener and the set piece */
    int width;      /* how many of the scouting shots should pass through a short hole's goal */
    bool tips;
} Character;

const Character *system_character(const CourseId *id);

/* No round has a kind twice. `index` counts from 0, and may go on past the ninth hole. */
const System *system_deal(const CourseId *id, int index);

/* A kind that soon gives a hole, for when another gives none. */
const System *system_plainest(void);

#endif
