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
    flight->planet = flight->belt = NO_BODY;
    flight->lit = lie.lit;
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

/* A very fast comet would step over a belt's middle, so its move ends where it first touches one.
 */
static void meet_belts(Flight *flight, Vec before)
{
    Vec after = flight->position;
    if (flight->hole->belt_count == 0 || vec_within(before, after, BELT_STRIDE))
        return;
    int parts = 1 + (int)(vec_distance(before, after) / BELT_STRIDE);
    for (int i = parts - 1; i > 0; i--)
        if (hole_belt_at(flight->hole, vec_lerp(before, after, (double)i / parts)) != NO_BODY)
            flight->position = vec_lerp(before, after, (double)i / parts);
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

static void pass_nebulae(Flight *flight)
{
    if (hole_nebula_at(flight->hole, flight->position) != NO_BODY)
        flight->velocity = vec_scale(flight->velocity, 1 - NEBULA_FRICTION * STEP_SECONDS);
}

static int planet_at(const Flight *flight, Vec point)
{
    for (int i = 0; i < flight->hole->planet_count; i++)
        if (touches(&flight->hole->planets[i], flight->planets[i], point))
            return i;
    return NO_BODY;
}

/* In a corner that a belt makes, the place just outside one thing may be inside the other. The
 * comet then stays where it was `before` the step. */
static bool land(Flight *flight, Vec before)
{
    const Hole *hole = flight->hole;
    Vec rest = flight->position;
    flight->planet = planet_at(flight, rest);
    flight->belt = flight->planet == NO_BODY ? hole_belt_at(hole, rest) : NO_BODY;
    if (flight->planet != NO_BODY) {
        rest = just_outside(&hole->planets[flight->planet], flight->planets[flight->planet], rest);
    } else if (flight->belt != NO_BODY) {
        Vec foot = belt_nearest(&hole->belts[flight->belt], rest);
        rest = vec_along(foot, vec_unit(vec_sub(rest, foot)), BELT_REACH + LANDING_GAP);
        if (planet_at(flight, rest) != NO_BODY || !field_holds(rest))
            rest = before;
        flight->off_belt = vec_sub(rest, foot);
    } else {
        return false;
    }
    flight->position = hole_belt_at(hole, rest) == NO_BODY ? rest : before;
    return true;
}

static bool is_too_slow(const Flight *flight)
{
    bool fogged = hole_nebula_at(flight->hole, flight->position) != NO_BODY;
    return vec_within(flight->velocity, vec(0, 0), fogged ? NEBULA_STOP_SPEED : STOP_SPEED);
}

static Outcome ending(Flight *flight, Vec before)
{
    if (vec_within(flight->position, flight->hole->blackhole, SINK_DISTANCE) &&
        hole_is_open(flight->hole, flight->lit))
        return OUTCOME_SUNK;
    if (land(flight, before))
        return OUTCOME_LANDED;
    if (!field_holds(flight->position))
        return OUTCOME_LOST;
    if (flight->steps >= STOP_FIRST_STEP && is_too_slow(flight))
        return OUTCOME_STOPPED;
    return flight->steps >= FLIGHT_MAX_STEPS ? OUTCOME_TIMEOUT : OUTCOME_FLYING;
}

bool flight_step(Flight *flight)
{
    assert(flight->outcome == OUTCOME_FLYING);
    Vec before = flight->position;
    move_comet(flight);
    meet_belts(flight, before);
    move_planets(flight);
    pass_wormholes(flight);
    pass_nebulae(flight);
    flight->lit |= hole_beacons_at(flight->hole, flight->position);
    note_glows(flight);
    flight->outcome = ending(flight, before);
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
    preview->shot = shot;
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
    Lie lie = {flight->position, flight->clock, flight->planet, .lit = flight->lit};
    if (flight->belt != NO_BODY)
        lie.offset = flight->off_belt;
    if (lie.planet != NO_BODY)
        lie.offset = vec_sub(lie.position, flight->planets[lie.planet]);
    return lie;
}

Lie lie_after(const Hole *hole, Lie from, Shot shot)
{
    Flight flight;
    flight_simulate(&flight, hole, from, shot, NULL);
    return flight_lie(&flight);
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {"flying", "sunk", "landed", "lost", "stopped", "timeout"};
    return names[outcome];
}
