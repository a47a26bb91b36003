#include "lab/race.h"

#include "core/flight.h"
#include "core/rng.h"
#include "core/trig.h"

#define REFUEL_RATE (3 * STICK_FULL) /* a step, on a planet */
#define PERCH_HEIGHT 3.3 /* of a landed ship's centre: its tail just clears the ground */
#define CAPTURE_DISTANCE (SINK_DISTANCE + 2)
#define LIGHTING_DISTANCE (BEACON_RADIUS + 2)
#define BELT_BERTH (BELT_RADIUS + 6) /* from a belt's middle, at which the ship can turn round */
#define BERTH_PASSES 8

uint64_t challenge_hash(const Challenge *challenge)
{
    uint64_t hash = hash_int(HASH_START, challenge->kind);
    return challenge->kind == CHALLENGE_TRIAL ? track_hash(hash, &challenge->track)
                                              : hole_hash(hash, &challenge->hole);
}

/* A ship is larger than a comet, and put down where one fits it might lie across a belt. */
static Vec clear_of_belts(const Hole *hole, Vec at)
{
    for (int i = 0; i < BERTH_PASSES * hole->belt_count; i++) {
        Vec foot = belt_nearest(&hole->belts[i % hole->belt_count], at);
        if (vec_within(at, foot, BELT_BERTH))
            at = vec_along(foot, vec_unit(vec_sub(at, foot)), BELT_BERTH);
        at = vec(real_clamp(at.x, 0, FIELD_WIDTH), real_clamp(at.y, 0, FIELD_HEIGHT));
    }
    return at;
}

void race_start(Race *race, const Challenge *challenge)
{
    *race = (Race){challenge, .planet = NO_BODY, .mouth = NO_BODY};
    if (challenge->kind == CHALLENGE_TRIAL) {
        race->vehicle = vehicle_make(VEHICLE_CAR, challenge->track.start, challenge->track.heading);
        return;
    }
    const Hole *hole = &challenge->hole;
    race->vehicle = vehicle_make(VEHICLE_SHIP, clear_of_belts(hole, hole->tee), 0);
    race->fuel = RACE_FULL_TANK;
    race->on_tee = true;
    race->mouth = hole_mouth_at(hole, race->vehicle.body.position);
}

static void drive(Race *race, const Track *track)
{
    Vec before = race->vehicle.body.position;
    race->impact =
        vehicle_step_among(&race->vehicle, &race->controls, track_barriers(track), vec(0, 0));
    race->gates += gate_crossed(&track->gates[race->gates % track->gate_count], before,
                                race->vehicle.body.position);
    if (race->gates == track->laps * track->gate_count)
        race->state = RACE_FINISHED;
}

static Wall planet_wall(Planet planet, int steps)
{
    planet.orbit.seconds *= RACE_SLOWING;
    Vec centre = planet_position(&planet, steps);
    return (Wall){centre, centre, planet.radius, planet_velocity(&planet, steps), 0};
}

/* Stands the ship on its tail, to ride with the planet, unless a belt leaves it no room. */
static bool perch(Race *race, const Wall *walls, int index, double degrees)
{
    const Hole *hole = &race->challenge->hole;
    const Wall *planet = &walls[index];
    Body body = race->vehicle.body;
    body_place(&body, vec_along(planet->from, trig_heading(degrees), planet->radius + PERCH_HEIGHT),
               degrees);
    body.velocity = planet->velocity;
    body.spin = 0;
    for (int i = 0; i < hole->belt_count; i++)
        if (vec_within(body.position, belt_nearest(&hole->belts[i], body.position), BELT_BERTH))
            return false;
    race->vehicle.body = body;
    return true;
}

static void touch(Race *race, const Hole *hole, const Wall *walls)
{
    int wall = race->impact.wall;
    if (race->impact.speed > RACE_GENTLE_SPEED)
        race->state = RACE_CRASHED;
    else if (wall != FIELD_EDGE && wall < hole->planet_count && race->controls.thrust == 0 &&
             perch(race, walls, wall,
                   trig_bearing(vec_sub(race->vehicle.body.position, walls[wall].from))))
        race->planet = wall;
}

static void pass_objects(Race *race, const Hole *hole)
{
    Body *body = &race->vehicle.body;
    int mouth = hole_mouth_at(hole, body->position);
    race->jumped = mouth != NO_BODY && mouth != race->mouth;
    race->mouth = race->jumped ? mouth ^ 1 : mouth;
    if (race->jumped)
        body->position = clear_of_belts(hole, hole_mouth(hole, race->mouth));
    if (hole_nebula_at(hole, body->position) != NO_BODY)
        body->velocity =
            vec_scale(body->velocity, 1 - NEBULA_FRICTION / RACE_SLOWING * STEP_SECONDS);
    for (int i = 0; i < hole->beacon_count; i++)
        race->lit |= (BeaconSet)vec_within(body->position, hole->beacons[i], LIGHTING_DISTANCE)
                     << i;
    if (vec_within(body->position, hole->blackhole, CAPTURE_DISTANCE) &&
        hole_is_open(hole, race->lit))
        race->state = RACE_FINISHED;
}

static void coast(Race *race, const Hole *hole, const Wall *walls)
{
    Body *body = &race->vehicle.body;
    Vec centres[HOLE_MAX_PLANETS];
    for (int i = 0; i < hole->planet_count; i++)
        centres[i] = walls[i].from;
    race->gravity = vec_scale(flight_acceleration(hole, centres, body->position),
                              race->on_tee ? 0 : 1.0 / (RACE_SLOWING * RACE_SLOWING));
    race->impact =
        vehicle_step_among(&race->vehicle, &race->controls,
                           (Barriers){walls, hole->planet_count + hole->belt_count}, race->gravity);
    if (race->impact.speed > 0 && !race->on_tee)
        touch(race, hole, walls);
    if (race->on_tee) {
        body->position = clear_of_belts(hole, hole->tee);
        body->velocity = vec(0, 0);
    }
    pass_objects(race, hole);
}

static void fly(Race *race, const Hole *hole)
{
    Wall walls[HOLE_MAX_PLANETS + HOLE_MAX_BELTS];
    for (int i = 0; i < hole->planet_count; i++)
        walls[i] = planet_wall(hole->planets[i], race->steps);
    for (int i = 0; i < hole->belt_count; i++) {
        const Belt *belt = &hole->belts[i];
        walls[hole->planet_count + i] =
            (Wall){belt->end[0], belt->end[1], BELT_RADIUS, .bend = belt->bend};
    }
    race->on_tee = race->on_tee && race->controls.thrust == 0;
    if (race->controls.thrust > 0 || race->planet == NO_BODY ||
        !perch(race, walls, race->planet, race->vehicle.body.angle)) {
        race->planet = NO_BODY;
        coast(race, hole, walls);
        return;
    }
    race->controls = (Controls){0};
    race->impact = (Impact){0};
    race->fuel = int_min(race->fuel + REFUEL_RATE, RACE_FULL_TANK);
}

void race_step(Race *race, Stick stick)
{
    const Challenge *challenge = race->challenge;
    race->steps++;
    if (challenge->kind == CHALLENGE_TRIAL) {
        race->controls = stick_controls(stick);
        drive(race, &challenge->track);
    } else {
        stick.power = int_clamp(stick.power, 0, race->fuel);
        race->fuel -= stick.power;
        race->controls = stick_controls(stick);
        fly(race, &challenge->hole);
    }
    if (race->state == RACE_RUNNING && race->steps == RACE_MAX_STEPS)
        race->state = RACE_TIMEOUT;
}

Text race_time(int steps)
{
    int hundredths = (steps * 100 + STEPS_PER_SECOND / 2) / STEPS_PER_SECOND;
    return text_of("%d.%02d", hundredths / 100, hundredths % 100);
}

const char *race_state_name(RaceState state)
{
    static const char *const names[] = {"running", "finished", "crashed", "timeout"};
    return names[state];
}
