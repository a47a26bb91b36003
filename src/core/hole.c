#include "core/hole.h"

#include "core/rng.h"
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

static bool check_planet(const Hole *hole, int index, Error *error)
{
    const Planet *planet = &hole->planets[index];
    const char *kind = planet->repulsor ? "repulsor" : "planet";
    const char *where = planet_moves(planet) ? "in the path of" : "inside";
    if (!field_holds(planet->centre))
        return error_set(error, "this %s's centre is outside the field", kind);
    if (planet_nearest(planet, hole->tee) < planet->radius + COMET_RADIUS)
        return error_set(error, "the tee is %s this %s", where, kind);
    double clearance = planet->radius + (planet_moves(planet) ? BLACKHOLE_RADIUS : 0);
    if (planet_nearest(planet, hole->blackhole) < clearance)
        return error_set(error, "the black hole is %s this %s", where, kind);
    for (int i = 0; i < index; i++) {
        const Planet *other = &hole->planets[i];
        if ((planet_moves(planet) || planet_moves(other)) &&
            planet_nearest_planet(planet, other) < planet->radius + other->radius)
            return error_set(error, "an orbit makes this %s collide with the one at %g %g", kind,
                             other->centre.x, other->centre.y);
    }
    return true;
}

static bool check_mouth(const Hole *hole, int mouth, Error *error)
{
    Vec at = hole_mouth(hole, mouth);
    if (!field_holds(at))
        return error_set(error, "a mouth of this wormhole is outside the field");
    if (vec_within(at, hole->tee, MOUTH_RADIUS))
        return error_set(error, "the tee is inside a mouth of this wormhole");
    if (vec_within(at, hole->blackhole, MOUTH_RADIUS + BLACKHOLE_RADIUS))
        return error_set(error, "a mouth of this wormhole overlaps the black hole");
    for (int i = 0; i < hole->planet_count; i++)
        if (planet_nearest(&hole->planets[i], at) < hole->planets[i].radius + MOUTH_RADIUS)
            return error_set(error, "a mouth of this wormhole overlaps a planet or its orbit");
    for (int other = 0; other < mouth; other++)
        if (vec_within(at, hole_mouth(hole, other), 2 * MOUTH_RADIUS))
            return error_set(error, "a mouth of this wormhole overlaps another mouth");
    return true;
}

bool hole_check(const Hole *hole, HolePart *culprit, Error *error)
{
    *culprit = (HolePart){PART_BLACKHOLE, 0};
    if (!field_holds(hole->blackhole))
        return error_set(error, "the black hole is outside the field");
    *culprit = (HolePart){PART_TEE, 0};
    if (!field_holds(hole->tee))
        return error_set(error, "the tee is outside the field");
    if (vec_within(hole->tee, hole->blackhole, SINK_DISTANCE))
        return error_set(error, "the tee is inside the black hole");
    for (int i = 0; i < hole->planet_count; i++) {
        *culprit = (HolePart){PART_PLANET, i};
        if (!check_planet(hole, i, error))
            return false;
    }
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++) {
        *culprit = (HolePart){PART_WORMHOLE, mouth / 2};
        if (!check_mouth(hole, mouth, error))
            return false;
    }
    return true;
}

static uint64_t hash_vec(uint64_t hash, Vec point)
{
    return hash_real(hash_real(hash, point.x), point.y);
}

uint64_t hole_hash(uint64_t hash, const Hole *hole)
{
    hash = hash_int(hash_vec(hash_vec(hash, hole->tee), hole->blackhole), hole->planet_count);
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        hash =
            hash_int(hash_real(hash_vec(hash, planet->centre), planet->radius), planet->repulsor);
        if (planet_moves(planet)) {
            hash = hash_real(hash_real(hash, planet->orbit.distance), planet->orbit.seconds);
            hash = hash_real(hash, planet->orbit.start);
        }
    }
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++)
        hash = hash_vec(hash, hole_mouth(hole, mouth));
    return hash;
}
