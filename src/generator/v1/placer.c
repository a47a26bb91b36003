#include "generator/v1/placer.h"

#include "core/flight.h"
#include "core/stepclock.h"
#include "core/trig.h"

/* Clear space, between surfaces. */
#define ROOM_AT_EDGE 1.0
#define ROOM_BETWEEN 4.0
#define ROOM_AT_TEE 9.0

#define MOUTH_FROM_BLACKHOLE 24.0 /* or the wormhole would do all the work */
#define EXIT_ROUNDS 3 /* of moving a wormhole's exit by as much as the comet then misses */

static const Range tee_y = {141, 149};
static const Range blackhole_y = {16, 25};
static const Range orbit_speed = {12, 18}; /* units a second: slow enough to time by eye */

/* Halves are exact in binary, so a hole's text is short and mirroring loses nothing. */
static double snap(double value)
{
    return floor(2 * value + 0.5) / 2;
}

static Vec snap_point(Vec point)
{
    return vec(snap(point.x), snap(point.y));
}

static Vec way(const Hole *hole)
{
    return vec_unit(vec_sub(hole->blackhole, hole->tee));
}

static Vec heading_from_way(const Hole *hole, double bearing)
{
    return trig_heading(trig_bearing(way(hole)) + bearing);
}

double placer_pick(Placer *placer, Range range)
{
    return snap(rng_real(placer->rng, range.low, range.high));
}

Vec placer_at(Placer *placer, Range x, Range y)
{
    double across = placer_pick(placer, x);
    return vec(across, placer_pick(placer, y));
}

void placer_ends(Placer *placer, Range tee, Range blackhole)
{
    Hole *hole = placer->hole;
    hole->planet_count = hole->wormhole_count = 0;
    hole->tee = placer_at(placer, tee, tee_y);
    hole->blackhole = placer_at(placer, blackhole, blackhole_y);
}

Vec placer_on_way(Placer *placer, Range fraction, Range right)
{
    const Hole *hole = placer->hole;
    double along = rng_real(placer->rng, fraction.low, fraction.high);
    Vec on_line = vec_lerp(hole->tee, hole->blackhole, along);
    return snap_point(vec_along(on_line, vec_perp(way(hole)), placer_pick(placer, right)));
}

Vec placer_around(Placer *placer, Vec centre, Range bearing, Range distance)
{
    Vec heading = heading_from_way(placer->hole, placer_pick(placer, bearing));
    return snap_point(vec_along(centre, heading, placer_pick(placer, distance)));
}

static Planet *add(Hole *hole, Polarity polarity, Vec centre, double radius)
{
    Planet *planet = &hole->planets[hole->planet_count++];
    *planet = (Planet){snap_point(centre), radius, .repulsor = polarity == PUSHES};
    return planet;
}

Planet *placer_body(Placer *placer, Polarity polarity, Vec centre, Range radius)
{
    return add(placer->hole, polarity, centre, placer_pick(placer, radius));
}

void placer_pair(Placer *placer, Polarity polarity, Vec middle, double bearing, double apart,
                 Range radius)
{
    double size = placer_pick(placer, radius);
    Vec heading = heading_from_way(placer->hole, bearing);
    add(placer->hole, polarity, vec_along(middle, heading, -apart / 2), size);
    add(placer->hole, polarity, vec_along(middle, heading, apart / 2), size);
}

void placer_wheel(Placer *placer, Polarity polarity, Vec hub, int count, Range distance,
                  Range radius)
{
    double size = placer_pick(placer, radius);
    Orbit orbit = {.distance = placer_pick(placer, distance)};
    orbit.seconds = snap(2 * TRIG_PI * orbit.distance / placer_pick(placer, orbit_speed));
    if (rng_coin(placer->rng))
        orbit.seconds = -orbit.seconds;
    int start = 15 * rng_int(placer->rng, 0, 23);
    for (int i = 0; i < count; i++) {
        orbit.start = (start + 360 * i / count) % 360;
        add(placer->hole, polarity, hub, size)->orbit = orbit;
    }
}

void placer_wormhole(Placer *placer, Vec in, Vec out)
{
    Hole *hole = placer->hole;
    hole->wormholes[hole->wormhole_count++] = (Wormhole){{snap_point(in), snap_point(out)}};
}

static void fly_on(Flight *flight, double distance)
{
    while (distance > 0 && flight->outcome == OUTCOME_FLYING) {
        flight_step(flight);
        distance -= vec_length(flight->velocity) * STEP_SECONDS;
    }
}

/* A shot that ends early leaves a mouth on a planet or off the field, for placer_finish to see. */
void placer_wormhole_across(Placer *placer, Range bearing, Range power, Range before, Range after)
{
    Hole *hole = placer->hole;
    double degrees = trig_bearing(way(hole)) + placer_pick(placer, bearing);
    Shot shot = {.angle = int_wrap((int)degrees * SHOT_DEGREE, SHOT_TURN)};
    shot.power = (int)placer_pick(placer, power);
    Flight entry;
    flight_launch(&entry, hole, lie_tee(hole), shot);
    fly_on(&entry, placer_pick(placer, before));
    double distance = placer_pick(placer, after);
    Vec out = vec_along(hole->blackhole, vec_unit(entry.velocity), -distance);
    for (int round = 0; round < EXIT_ROUNDS; round++) {
        Flight onward = entry;
        onward.position = out;
        fly_on(&onward, distance);
        out = vec_add(out, vec_sub(hole->blackhole, onward.position));
    }
    placer_wormhole(placer, entry.position, out);
}

static void mirror_point(Vec *point)
{
    point->x = FIELD_WIDTH - point->x;
}

static void mirror(Hole *hole)
{
    mirror_point(&hole->tee);
    mirror_point(&hole->blackhole);
    for (int i = 0; i < hole->planet_count; i++) {
        Planet *planet = &hole->planets[i];
        mirror_point(&planet->centre);
        if (planet_moves(planet)) {
            planet->orbit.seconds = -planet->orbit.seconds;
            planet->orbit.start = int_wrap(-(int)planet->orbit.start, 360);
        }
    }
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++)
        mirror_point(&hole->wormholes[mouth / 2].mouth[mouth % 2]);
}

static bool on_field(Vec centre, double reach)
{
    Vec corner = vec(reach + ROOM_AT_EDGE, reach + ROOM_AT_EDGE);
    return field_holds(vec_sub(centre, corner)) && field_holds(vec_add(centre, corner));
}

/* A mouth takes room as a planet of its size would. */
static Planet body_number(const Hole *hole, int number)
{
    if (number < hole->planet_count)
        return hole->planets[number];
    return (Planet){.centre = hole_mouth(hole, number - hole->planet_count),
                    .radius = MOUTH_RADIUS};
}

bool placer_has_room(const Hole *hole)
{
    for (int mouth = 0; mouth < 2 * hole->wormhole_count; mouth++)
        if (vec_within(hole_mouth(hole, mouth), hole->blackhole, MOUTH_FROM_BLACKHOLE))
            return false;
    for (int i = 0; i < hole->planet_count + 2 * hole->wormhole_count; i++) {
        Planet body = body_number(hole, i);
        if (!on_field(body.centre, body.radius + body.orbit.distance) ||
            planet_nearest(&body, hole->tee) < body.radius + ROOM_AT_TEE ||
            planet_nearest(&body, hole->blackhole) < body.radius + BLACKHOLE_RADIUS + ROOM_BETWEEN)
            return false;
        for (int j = 0; j < i; j++) {
            Planet other = body_number(hole, j);
            if (planet_nearest_planet(&body, &other) < body.radius + other.radius + ROOM_BETWEEN)
                return false;
        }
    }
    return true;
}

bool placer_finish(Placer *placer)
{
    if (rng_coin(placer->rng))
        mirror(placer->hole);
    return placer_has_room(placer->hole);
}
