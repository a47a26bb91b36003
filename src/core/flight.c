#include "core/flight.h"

#include <assert.h>

#include "core/motion.h"
#include "core/trig.h"

Lie lie_tee(const Hole *hole)
{
    return (Lie){.position = hole->tee, .planet = NO_BODY};
}

static bool touches(const Planet *planet, Vec centre, Vec comet)
{
    return vec_within(comet, centre, planet->radius + COMET_RADIUS);
}

static Vec just_outside(const Planet *planet, Vec centre, Vec comet)
{
    return vec_along(centre, vec_unit(vec_sub(comet, centre)),
                     planet->radius + COMET_RADIUS + LANDING_GAP);
}

/* Attaches a comet at rest in space to the first planet that reaches it by clock `until`. */
static Lie pick_up(const Hole *hole, Lie lie, int until)
{
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        /* The margin leaves the close cases to the exact test below. */
        double reach = planet->radius + COMET_RADIUS + LANDING_GAP;
        if (!planet_moves(planet) || planet_nearest(planet, lie.position) > reach)
            continue;
        for (int clock = lie.clock + 1; clock <= until; clock++) {
            Vec centre = planet_position(planet, clock);
            if (touches(planet, centre, lie.position)) {
                lie.planet = i;
                lie.offset = vec_sub(just_outside(planet, centre, lie.position), centre);
                until = clock - 1;
            }
        }
    }
    return lie;
}

Lie lie_wait(const Hole *hole, Lie lie, int steps)
{
    if (steps == 0)
        return lie;
    if (lie.planet == NO_BODY)
        lie = pick_up(hole, lie, lie.clock + steps);
    lie.clock += steps;
    if (lie.planet != NO_BODY && planet_moves(&hole->planets[lie.planet]))
        lie.position = vec_add(planet_position(&hole->planets[lie.planet], lie.clock), lie.offset);
    return lie;
}

Vec flight_acceleration(const Hole *hole, const Vec *planets, Vec point)
{
    Vec sum = {0, 0};
    for (int i = 0; i < hole->planet_count; i++) {
        Vec to = vec_sub(planets[i], point);
        MOTION_PULL(double, sqrt, MOTION_DIVIDE, sum.x, sum.y, to.x, to.y,
                    planet_mass(&hole->planets[i]));
    }
    Vec to = vec_sub(hole->blackhole, point);
    MOTION_PULL(double, sqrt, MOTION_DIVIDE, sum.x, sum.y, to.x, to.y, BLACKHOLE_MASS);
    return sum;
}

static PlanetSet glows_around(const Flight *flight)
{
    PlanetSet set = 0;
    for (int i = 0; i < flight->hole->planet_count; i++) {
        double glow = GLOW_RADII * flight->hole->planets[i].radius;
        if (vec_within(flight->position, flight->planets[i], glow))
            set |= planet_bit(i);
    }
    return set;
}

void flight_launch(Flight *flight, const Hole *hole, Lie from, Shot shot)
{
    Lie lie = lie_wait(hole, from, shot.wait);
    flight->hole = hole;
    flight->from = from;
    flight->position = lie.position;
    flight->velocity = vec_scale(trig_heading_tenths(shot.angle), shot.power);
    if (lie.planet != NO_BODY && planet_moves(&hole->planets[lie.planet]))
        flight->velocity =
            vec_add(flight->velocity, planet_velocity(&hole->planets[lie.planet], lie.clock));
    flight->clock = lie.clock;
    flight->steps = 0;
    flight->outcome = OUTCOME_FLYING;
    flight->planet = NO_BODY;
    flight->mouth = hole_mouth_at(hole, lie.position);
    flight->jumped = false;
    for (int i = 0; i < hole->planet_count; i++)
        flight->planets[i] = planet_position(&hole->planets[i], lie.clock);
    flight->glowing = glows_around(flight);
    flight->entered = 0;
}

static void move_comet(Flight *flight)
{
    Vec pull = flight_acceleration(flight->hole, flight->planets, flight->position);
    MOTION_ADVANCE(flight->position.x, flight->velocity.x, pull.x, FRICTION);
    MOTION_ADVANCE(flight->position.y, flight->velocity.y, pull.y, FRICTION);
    flight->steps++;
}

static void move_planets(Flight *flight)
{
    flight->clock++;
    for (int i = 0; i < flight->hole->planet_count; i++)
        if (planet_moves(&flight->hole->planets[i]))
            flight->planets[i] = planet_position(&flight->hole->planets[i], flight->clock);
}

static void pass_wormholes(Flight *flight)
{
    int mouth = hole_mouth_at(flight->hole, flight->position);
    flight->jumped = mouth != NO_BODY && mouth != flight->mouth;
    flight->mouth = flight->jumped ? mouth ^ 1 : mouth;
    if (flight->jumped)
        flight->position = hole_mouth(flight->hole, flight->mouth);
}

static void note_glows(Flight *flight)
{
    PlanetSet glowing = glows_around(flight);
    flight->entered |= glowing & ~flight->glowing;
    flight->glowing = glowing;
}

static bool land(Flight *flight)
{
    for (int i = 0; i < flight->hole->planet_count; i++) {
        const Planet *planet = &flight->hole->planets[i];
        if (touches(planet, flight->planets[i], flight->position)) {
            flight->position = just_outside(planet, flight->planets[i], flight->position);
            flight->planet = i;
            return true;
        }
    }
    return false;
}

static Outcome ending(Flight *flight)
{
    if (vec_within(flight->position, flight->hole->blackhole, SINK_DISTANCE))
        return OUTCOME_SUNK;
    if (land(flight))
        return OUTCOME_LANDED;
    if (!field_holds(flight->position))
        return OUTCOME_LOST;
    if (flight->steps >= STOP_FIRST_STEP && vec_within(flight->velocity, vec(0, 0), STOP_SPEED))
        return OUTCOME_STOPPED;
    return flight->steps >= FLIGHT_MAX_STEPS ? OUTCOME_TIMEOUT : OUTCOME_FLYING;
}

bool flight_step(Flight *flight)
{
    assert(flight->outcome == OUTCOME_FLYING);
    move_comet(flight);
    move_planets(flight);
    pass_wormholes(flight);
    note_glows(flight);
    flight->outcome = ending(flight);
    return flight->outcome == OUTCOME_FLYING;
}

void flight_simulate(Flight *flight, const Hole *hole, Lie from, Shot shot, Vec *path)
{
    flight_launch(flight, hole, from, shot);
    while (flight->outcome == OUTCOME_FLYING) {
        flight_step(flight);
        if (path)
            path[flight->steps - 1] = flight->position;
    }
}

void flight_preview(Preview *preview, const Hole *hole, Lie from, Shot shot, int steps)
{
    assert(steps <= PREVIEW_EASY_STEPS);
    Flight *flight = &preview->flight;
    flight_launch(flight, hole, from, shot);
    preview->count = 0;
    while (flight->steps < steps && flight->outcome == OUTCOME_FLYING) {
        flight_step(flight);
        if (flight->steps % PREVIEW_STEPS_PER_DOT == 0)
            preview->dots[preview->count++] = flight->position;
    }
}

PlanetSet flight_assists(const Flight *flight)
{
    return flight->planet == NO_BODY ? flight->entered
                                     : flight->entered & ~planet_bit(flight->planet);
}

Lie flight_lie(const Flight *flight)
{
    if (flight->outcome == OUTCOME_LOST)
        return flight->from;
    Lie lie = {.position = flight->position, .clock = flight->clock, .planet = flight->planet};
    if (lie.planet != NO_BODY)
        lie.offset = vec_sub(lie.position, flight->planets[lie.planet]);
    return lie;
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {"flying", "sunk", "landed", "lost", "stopped", "timeout"};
    return names[outcome];
}
