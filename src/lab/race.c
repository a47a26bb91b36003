#include "lab/race.h"

#include "core/flight.h"
#include "core/rng.h"
#include "core/trig.h"

#define REFUEL_RATE (3 * STICK_FULL) /* a step, on a planet */
#define PERCH_HEIGHT 3.3 /* of a landed ship's centre: its tail just clears the ground */
#define CAPTURE_DISTANCE (SINK_DISTANCE + 2)

uint64_t challenge_hash(const Challenge *challenge)
{
    uint64_t hash = hash_int(HASH_START, challenge->kind);
    return challenge->kind == CHALLENGE_TRIAL ? track_hash(hash, &challenge->track)
                                              : hole_hash(hash, &challenge->hole);
}

void race_start(Race *race, const Challenge *challenge)
{
    *race = (Race){challenge, .planet = NO_BODY, .mouth = NO_BODY};
    if (challenge->kind == CHALLENGE_TRIAL) {
        race->vehicle = vehicle_make(VEHICLE_CAR, challenge->track.start, challenge->track.heading);
        return;
    }
    const Hole *hole = &challenge->hole;
    race->vehicle = vehicle_make(VEHICLE_SHIP, hole->tee, 0);
    race->fuel = RACE_FULL_TANK;
    race->on_tee = true;
    race->mouth = hole_mouth_at(hole, hole->tee);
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
    return (Wall){centre, centre, planet.radius, planet_velocity(&planet, steps)};
}

/* Stands the ship on its tail, to ride with the planet. */
static void perch(Body *body, const Wall *planet, double degrees)
{
    body_place(body, vec_along(planet->from, trig_heading(degrees), planet->radius + PERCH_HEIGHT),
               degrees);
    body->velocity = planet->velocity;
    body->spin = 0;
}

static void touch(Race *race, const Wall *planets)
{
    Body *body = &race->vehicle.body;
    int wall = race->impact.wall;
    if (race->impact.speed > RACE_GENTLE_SPEED) {
        race->state = RACE_CRASHED;
    } else if (wall != FIELD_EDGE && race->controls.thrust == 0) {
        race->planet = wall;
        perch(body, &planets[wall], trig_bearing(vec_sub(body->position, planets[wall].from)));
    }
}

static void coast(Race *race, const Hole *hole, const Wall *planets)
{
    Body *body = &race->vehicle.body;
    Vec centres[HOLE_MAX_PLANETS];
    for (int i = 0; i < hole->planet_count; i++)
        centres[i] = planets[i].from;
    race->gravity = vec_scale(flight_acceleration(hole, centres, body->position),
                              race->on_tee ? 0 : 1.0 / (RACE_SLOWING * RACE_SLOWING));
    race->impact = vehicle_step_among(&race->vehicle, &race->controls,
                                      (Barriers){planets, hole->planet_count}, race->gravity);
    if (race->impact.speed > 0 && !race->on_tee)
        touch(race, planets);
    if (race->on_tee) {
        body->position = hole->tee;
        body->velocity = vec(0, 0);
    }
    int mouth = hole_mouth_at(hole, body->position);
    race->jumped = mouth != NO_BODY && mouth != race->mouth;
    race->mouth = race->jumped ? mouth ^ 1 : mouth;
    if (race->jumped)
        body->position = hole_mouth(hole, race->mouth);
    if (vec_within(body->position, hole->blackhole, CAPTURE_DISTANCE))
        race->state = RACE_FINISHED;
}

static void fly(Race *race, const Hole *hole)
{
    Wall planets[HOLE_MAX_PLANETS];
    for (int i = 0; i < hole->planet_count; i++)
        planets[i] = planet_wall(hole->planets[i], race->steps);
    if (race->controls.thrust > 0) {
        race->on_tee = false;
        race->planet = NO_BODY;
    }
    if (race->planet == NO_BODY) {
        coast(race, hole, planets);
        return;
    }
    perch(&race->vehicle.body, &planets[race->planet], race->vehicle.body.angle);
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

void race_replay(Race *race, const Challenge *challenge, const Tape *tape)
{
    TapeHead head = {0};
    race_start(race, challenge);
    for (Stick stick; race->state == RACE_RUNNING && tape_read(tape, &head, &stick);)
        race_step(race, stick);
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
