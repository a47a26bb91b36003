#include "game/sketch.h"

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

double sketch_pick(Sketch *sketch, Range range)
{
    return snap(rng_real(sketch->rng, range.low, range.high));
}

Vec sketch_at(Sketch *sketch, Range x, Range y)
{
    double across = sketch_pick(sketch, x);
    return vec(across, sketch_pick(sketch, y));
}

void sketch_ends(Sketch *sketch, Range tee, Range blackhole)
{
    Hole *hole = sketch->hole;
    hole->planet_count = hole->wormhole_count = 0;
    hole->tee = sketch_at(sketch, tee, tee_y);
    hole->blackhole = sketch_at(sketch, blackhole, blackhole_y);
}

Vec sketch_on_way(Sketch *sketch, Range fraction, Range right)
{
    const Hole *hole = sketch->hole;
    double along = rng_real(sketch->rng, fraction.low, fraction.high);
    Vec on_line = vec_lerp(hole->tee, hole->blackhole, along);
    return snap_point(vec_along(on_line, vec_perp(way(hole)), sketch_pick(sketch, right)));
}

Vec sketch_around(Sketch *sketch, Vec centre, Range bearing, Range distance)
{
    Vec heading = heading_from_way(sketch->hole, sketch_pick(sketch, bearing));
    return snap_point(vec_along(centre, heading, sketch_pick(sketch, distance)));
}

static Planet *add(Hole *hole, Body body, Vec centre, double radius)
{
    Planet *planet = &hole->planets[hole->planet_count++];
    *planet = (Planet){snap_point(centre), radius, body == BODY_REPULSOR, {0, 0, 0}};
    return planet;
}

Planet *sketch_body(Sketch *sketch, Body body, Vec centre, Range radius)
{
    return add(sketch->hole, body, centre, sketch_pick(sketch, radius));
}

void sketch_pair(Sketch *sketch, Body body, Vec middle, double bearing, double apart, Range radius)
{
    double size = sketch_pick(sketch, radius);
    Vec heading = heading_from_way(sketch->hole, bearing);
    add(sketch->hole, body, vec_along(middle, heading, -apart / 2), size);
    add(sketch->hole, body, vec_along(middle, heading, apart / 2), size);
}

void sketch_wheel(Sketch *sketch, Body body, Vec hub, int count, Range distance, Range radius)
{
    double size = sketch_pick(sketch, radius);
    Orbit orbit = {.distance = sketch_pick(sketch, distance)};
    orbit.seconds = snap(2 * TRIG_PI * orbit.distance / sketch_pick(sketch, orbit_speed));
    if (rng_coin(sketch->rng))
        orbit.seconds = -orbit.seconds;
    int start = 15 * rng_int(sketch->rng, 0, 23);
    for (int i = 0; i < count; i++) {
        orbit.start = (start + 360 * i / count) % 360;
        add(sketch->hole, body, hub, size)->orbit = orbit;
    }
}

void sketch_wormhole(Sketch *sketch, Vec in, Vec out)
{
    Hole *hole = sketch->hole;
    hole->wormholes[hole->wormhole_count++] = (Wormhole){{snap_point(in), snap_point(out)}};
}

static void fly_on(Flight *flight, double distance)
{
    while (distance > 0 && flight->outcome == OUTCOME_FLYING) {
        flight_step(flight);
        distance -= vec_length(flight->velocity) * STEP_SECONDS;
    }
}

/* A shot that ends early leaves a mouth on a planet or off the field, for sketch_finish to see. */
void sketch_wormhole_across(Sketch *sketch, Range bearing, Range power, Range before, Range after)
{
    Hole *hole = sketch->hole;
    double degrees = trig_bearing(way(hole)) + sketch_pick(sketch, bearing);
    Shot shot = {.angle = int_wrap((int)degrees * SHOT_DEGREE, SHOT_TURN)};
    shot.power = (int)sketch_pick(sketch, power);
    Flight entry;
    flight_launch(&entry, hole, lie_tee(hole), shot);
    fly_on(&entry, sketch_pick(sketch, before));
    double distance = sketch_pick(sketch, after);
    Vec out = vec_along(hole->blackhole, vec_unit(entry.velocity), -distance);
    for (int round = 0; round < EXIT_ROUNDS; round++) {
        Flight onward = entry;
        onward.position = out;
        fly_on(&onward, distance);
        out = vec_add(out, vec_sub(hole->blackhole, onward.position));
    }
    sketch_wormhole(sketch, entry.position, out);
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

bool sketch_has_room(const Hole *hole)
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

bool sketch_finish(Sketch *sketch)
{
    if (rng_coin(sketch->rng))
        mirror(sketch->hole);
    return sketch_has_room(sketch->hole);
}
