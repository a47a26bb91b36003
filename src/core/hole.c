#include "core/hole.h"

#include "core/stepclock.h"
#include "core/trig.h"

static Vec orbit_heading(const Orbit *orbit, int clock)
{
    return trig_heading(orbit->start + 360.0 * clock / (orbit->seconds * STEPS_PER_SECOND));
}

Vec planet_position(const Planet *planet, int clock)
{
    if (!planet_moves(planet))
        return planet->centre;
    return vec_along(planet->centre, orbit_heading(&planet->orbit, clock), planet->orbit.distance);
}

Vec planet_velocity(const Planet *planet, int clock)
{
    if (!planet_moves(planet))
        return vec(0, 0);
    double speed = 2 * TRIG_PI * planet->orbit.distance / planet->orbit.seconds;
    return vec_scale(vec_perp(orbit_heading(&planet->orbit, clock)), speed);
}

double planet_nearest(const Planet *planet, Vec point)
{
    return fabs(vec_distance(planet->centre, point) - planet->orbit.distance);
}

double planet_nearest_planet(const Planet *a, const Planet *b)
{
    double apart = vec_distance(a->centre, b->centre);
    if (planet_moves(a) && planet_moves(b) && a->orbit.seconds == b->orbit.seconds) {
        /* In step, the difference of their two arms turns as one rigid arm. */
        Vec arm_a = vec_sub(planet_position(a, 0), a->centre);
        Vec arm_b = vec_sub(planet_position(b, 0), b->centre);
        return fabs(apart - vec_distance(arm_a, arm_b));
    }
    double outside = apart - a->orbit.distance - b->orbit.distance;
    double inside = fabs(a->orbit.distance - b->orbit.distance) - apart;
    return fmax(0, fmax(outside, inside));
}

bool hole_moves(const Hole *hole)
{
    for (int i = 0; i < hole->planet_count; i++)
        if (planet_moves(&hole->planets[i]))
            return true;
    return false;
}

Vec hole_mouth(const Hole *hole, int mouth)
{
    return hole->wormholes[mouth / 2].mouth[mouth % 2];
}

int hole_mouth_at(const Hole *hole, Vec point)
{
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++)
        if (vec_within(point, hole_mouth(hole, mouth), MOUTH_RADIUS))
            return mouth;
    return NO_BODY;
}

int hole_belt_at(const Hole *hole, Vec point)
{
    const double touch = BELT_REACH;
    for (int i = 0; i < hole->belt_count; i++) {
        const Belt *belt = &hole->belts[i];
        /* The first test only saves time: it needs no root, and most points fail it. */
        Vec half = vec_scale(vec_sub(belt->end[1], belt->end[0]), 0.5);
        double beyond = fabs(half.x) + fabs(half.y) + fabs(belt->bend) + touch;
        if (vec_within(point, vec_add(belt->end[0], half), beyond) &&
            vec_within(point, belt_nearest(belt, point), touch))
            return i;
    }
    return NO_BODY;
}

int hole_nebula_at(const Hole *hole, Vec point)
{
    for (int i = 0; i < hole->nebula_count; i++)
        if (vec_within(point, hole->nebulas[i].centre, hole->nebulas[i].radius))
            return i;
    return NO_BODY;
}

BeaconSet hole_beacons_at(const Hole *hole, Vec point)
{
    BeaconSet set = 0;
    for (int i = 0; i < hole->beacon_count; i++)
        if (vec_within(point, hole->beacons[i], BEACON_REACH))
            set |= 1U << i;
    return set;
}
