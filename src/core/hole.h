/* A hole's geometry, in field units. A plain value that owns nothing. Code that treats all kinds
 * of object alike goes through object.h. */
#ifndef CORE_HOLE_H
#define CORE_HOLE_H

#include "core/base.h"
#include "core/belt.h"
#include "core/vec.h"

#define FIELD_WIDTH 100.0
#define FIELD_HEIGHT 160.0
#define COMET_RADIUS 1.6
#define BLACKHOLE_RADIUS 4.0
#define BLACKHOLE_MASS 0.12
#define SINK_DISTANCE 4.8
#define MOUTH_RADIUS 4.0
#define GLOW_RADII 2.2                          /* a planet's glow, where a pass is an assist */
#define RING_RADII 2.6                          /* its dotted ring */
#define BELT_REACH (BELT_RADIUS + COMET_RADIUS) /* from its centre line, to land on it */
#define BEACON_RADIUS 5.0
#define BEACON_REACH (BEACON_RADIUS + COMET_RADIUS) /* a touch lights it */
#define NEBULA_FRICTION 2.5                         /* of the speed, a second */

#define PLANET_MIN_RADIUS 2.0
#define PLANET_MAX_RADIUS 30.0
#define ORBIT_MAX_DISTANCE 80.0
#define ORBIT_MIN_SECONDS 0.5
#define ORBIT_MAX_SECONDS 600.0
#define HOLE_MAX_PLANETS 64 /* the bits of a PlanetSet */
#define NEBULA_MIN_RADIUS 4.0
#define NEBULA_MAX_RADIUS 40.0
#define HOLE_MAX_WORMHOLES 16
#define HOLE_MAX_BELTS 32
#define HOLE_MAX_NEBULAE 16
#define HOLE_MAX_BEACONS 6
#define NO_BODY (-1)

typedef uint64_t PlanetSet;
typedef unsigned BeaconSet;

/* In the order of a course file. */
typedef enum {
    OBJECT_TEE,
    OBJECT_BLACKHOLE,
    OBJECT_PLANET,
    OBJECT_WORMHOLE,
    OBJECT_BELT,
    OBJECT_NEBULA,
    OBJECT_BEACON,
    OBJECT_KINDS
} ObjectKind;

typedef struct {
    double distance; /* 0 for a planet that stands still */
    double seconds;  /* a turn; negative runs anticlockwise */
    double start;    /* the bearing from the centre at clock 0 */
} Orbit;

typedef struct {
    Vec centre; /* of its orbit, if it has one */
    double radius;
    Orbit orbit;
    bool repulsor;
} Planet;

typedef struct {
    Vec mouth[2];
} Wormhole;

typedef struct {
    Vec centre;
    double radius;
} Nebula;

typedef struct {
    Vec tee, blackhole;
    int planet_count, wormhole_count, belt_count, nebula_count, beacon_count;
    Planet planets[HOLE_MAX_PLANETS];
    Wormhole wormholes[HOLE_MAX_WORMHOLES];
    Belt belts[HOLE_MAX_BELTS];
    Nebula nebulas[HOLE_MAX_NEBULAE];
    Vec beacons[HOLE_MAX_BEACONS];
} Hole;

static inline PlanetSet planet_bit(int index)
{
    return (PlanetSet)1 << index;
}

static inline bool planet_moves(const Planet *planet)
{
    return planet->orbit.distance != 0;
}

static inline double planet_mass(const Planet *planet)
{
    double mass = planet->radius * planet->radius / 64;
    return planet->repulsor ? -mass : mass;
}

static inline bool field_holds(Vec point)
{
    return point.x >= 0 && point.x <= FIELD_WIDTH && point.y >= 0 && point.y <= FIELD_HEIGHT;
}

static inline BeaconSet hole_all_beacons(const Hole *hole)
{
    return (1U << hole->beacon_count) - 1;
}

/* The black hole is shut until every beacon is lit. */
static inline bool hole_is_open(const Hole *hole, BeaconSet lit)
{
    return lit == hole_all_beacons(hole);
}

/* Whether it has only what version 1 of the files can hold. */
static inline bool hole_is_classic(const Hole *hole)
{
    return hole->belt_count + hole->nebula_count + hole->beacon_count == 0;
}

/* Pure functions of the hole's clock, which counts steps. */
Vec planet_position(const Planet *planet, int clock);
Vec planet_velocity(const Planet *planet, int clock);

/* The least distance from the planet's centre to a point, or to another's centre, at any clock. */
double planet_nearest(const Planet *planet, Vec point);
double planet_nearest_planet(const Planet *a, const Planet *b);

bool hole_moves(const Hole *hole);

/* Mouths are numbered 2 * wormhole + side, so that `mouth ^ 1` is the partner. */
Vec hole_mouth(const Hole *hole, int mouth);
int hole_mouth_at(const Hole *hole, Vec point); /* or NO_BODY */

/* The first of each that a comet at this point touches, or NO_BODY; and all such beacons. */
int hole_belt_at(const Hole *hole, Vec point);
int hole_nebula_at(const Hole *hole, Vec point);
BeaconSet hole_beacons_at(const Hole *hole, Vec point);

#endif
