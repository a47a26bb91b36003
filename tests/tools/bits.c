/* Prints a hash of every bit of some generated courses, flights and lab runs, which must be the
 * same on every machine. tests/data/bits.txt is its pinned output, and bits-2.txt that of `bits 2`.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/rng.h"
#include "formats/course_file.h"
#include "generator/course_id.h"
#include "lab/vehicle.h"
#include "solver/bot.h"
#include "solver/prepare.h"

#define TEES_A_HOLE 40
#define SHOTS_A_TEE 3
#define LONGEST_WAIT 600
#define LAB_MOVES 60
#define STEPS_A_MOVE 45

typedef struct {
    uint64_t hash;
    int outcomes[OUTCOME_TIMEOUT + 1];
    int jumps, launches_from_orbit, assists, on_belts, lit;
} Flights;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "bits: %s\n", what);
        exit(1);
    }
}

/* A record holds its course as text, so the C library's digits matter too. */
static uint64_t hash_course(uint64_t hash, const Course *course)
{
    Buffer text = {0};
    Course again;
    Error error;
    course_file_write(&text, course);
    require(course_file_parse(&again, "course", text.bytes, text.size, &error), error.text);
    require(course_hash(&again) == course_hash(course), "a course changes when read back");
    hash = hash_int(hash, (int64_t)course_hash(course));
    course_free(&again);
    buffer_free(&text);
    return hash;
}

static Lie fly(Flights *flights, const Hole *hole, Lie from, Rng *rng)
{
    Shot shot;
    Flight flight;
    shot.angle = rng_int(rng, 0, SHOT_TURN - 1);
    shot.power = rng_int(rng, SHOT_MIN_POWER, SHOT_MAX_POWER);
    shot.wait = rng_int(rng, 0, LONGEST_WAIT);
    flight_launch(&flight, hole, from, shot);
    for (bool flying = true; flying;) {
        flying = flight_step(&flight);
        flights->hash = hash_vec(hash_vec(flights->hash, flight.position), flight.velocity);
        flights->jumps += flight.jumped;
    }
    flights->hash = hash_int(flights->hash, flight.outcome);
    flights->hash = hash_int(flights->hash, (int64_t)flight_assists(&flight));
    flights->outcomes[flight.outcome]++;
    flights->on_belts += flight.belt != NO_BODY;
    flights->lit += flight.lit != from.lit;
    flights->assists += flight_assists(&flight) != 0;
    flights->launches_from_orbit +=
        from.planet != NO_BODY && planet_moves(&hole->planets[from.planet]);
    return flight.outcome == OUTCOME_SUNK ? lie_tee(hole) : flight_lie(&flight);
}

static void fly_course(Flights *flights, const Course *course)
{
    Rng rng = rng_stream(flights->hash, 0);
    for (int i = 0; i < course->count; i++) {
        CourseHole hole;
        course_get(course, i, &hole);
        for (int tee = 0; tee < TEES_A_HOLE; tee++) {
            Lie lie = lie_tee(&hole.layout);
            for (int shot = 0; shot < SHOTS_A_TEE; shot++)
                lie = fly(flights, &hole.layout, lie, &rng);
        }
    }
}

static Vec any_point(Rng *rng, Vec low, Vec high)
{
    double x = rng_real(rng, low.x, high.x);
    return vec(x, rng_real(rng, low.y, high.y));
}

static Controls any_controls(Rng *rng)
{
    Controls controls = {0};
    controls.steer = rng_real(rng, -1, 1);
    controls.throttle = rng_real(rng, -0.5, 1);
    controls.handbrake = rng_int(rng, 0, 4) == 0;
    controls.thrust = rng_real(rng, 0, 1);
    controls.grab = any_point(rng, vec(-2, -2), vec(2, 2));
    controls.push = any_point(rng, vec(-20, -20), vec(20, 20));
    controls.dragging = rng_coin(rng);
    controls.pointer = any_point(rng, vec(0, 0), vec(FIELD_WIDTH, FIELD_HEIGHT));
    return controls;
}

static uint64_t drive(uint64_t hash, VehicleKind kind, Barriers barriers, Vec gravity)
{
    Rng rng = rng_stream(hash, 0);
    Vehicle vehicle = vehicle_make(kind, vec(85, 70), 70);
    vehicle.body.velocity = vec(60, -20);
    const Body *body = &vehicle.body;
    int hits = 0;
    for (int move = 0; move < LAB_MOVES; move++) {
        Controls controls = any_controls(&rng);
        for (int step = 0; step < STEPS_A_MOVE; step++) {
            Impact impact = vehicle_step_among(&vehicle, &controls, barriers, gravity);
            hash = hash_vec(hash_vec(hash, body->position), body->velocity);
            hash = hash_real(hash_vec(hash, vec(body->angle, body->spin)), impact.speed);
            hits += impact.speed > 0;
        }
    }
    require(hits > 0, "a lab run hits nothing");
    return hash;
}

static uint64_t hash_lab(void)
{
    static const Wall walls[] = {{{20, 40}, {70, 55}, .radius = 2},
                                 {{30, 110}, {30, 110}, .radius = 9},
                                 {{75, 90}, {65, 135}, .radius = 1.5, .velocity = {0, 4}}};
    uint64_t hash = HASH_START;
    for (VehicleKind kind = 0; kind < VEHICLE_KINDS; kind++) {
        hash = drive(hash, kind, (Barriers){0}, vec(0, 0));
        hash = drive(hash, kind, (Barriers){walls, COUNT(walls)}, vec(0, 5));
    }
    return hash;
}

static uint64_t print_part(uint64_t all, const char *name, uint64_t hash)
{
    printf("%-7s %016" PRIx64 "\n", name, hash);
    return hash_int(all, (int64_t)hash);
}

static uint64_t hash_bots(uint64_t hash, const Course *course)
{
    for (int i = 0; i < course->count * BOTS; i++) {
        CourseHole hole;
        course_get(course, i / BOTS, &hole);
        hash =
            hash_int(hash, bot_play(&hole.layout, bot_skills[i % BOTS], 2 * hole.par, 0).strokes);
    }
    return hash;
}

int main(int argc, char **argv)
{
    static const char *const names[][2] = {{"daily:2027-01-01", "seed:\xc3\xa9toile"},
                                           {"daily:2027-01-01", "seed2:tide7"}};
    int generator = argc > 1 && argv[1][0] == '2' ? 2 : 1;
    uint64_t courses = HASH_START;
    uint64_t bots = HASH_START;
    Flights flights = {.hash = HASH_START};
    for (int i = 0; i < COUNT(*names); i++) {
        CourseId course_id;
        Course course;
        Error error;
        require(course_id_parse(names[generator - 1][i], 0, &course_id, &error), error.text);
        course_id.generator = generator;
        prepare_course(&course, &course_id, 0, GENERATED_HOLES, NULL);
        courses = hash_course(courses, &course);
        fly_course(&flights, &course);
        bots = generator == 2 ? hash_bots(bots, &course) : bots;
        course_free(&course);
    }

    uint64_t all = print_part(HASH_START, "courses", courses);
    all = print_part(all, "flights", flights.hash);
    all = generator == 2 ? print_part(all, "bots", bots) : print_part(all, "lab", hash_lab());
    print_part(all, "all", all);
    require(flights.jumps && flights.launches_from_orbit && flights.assists &&
                flights.outcomes[OUTCOME_SUNK] && flights.outcomes[OUTCOME_LOST],
            "the flights miss a wormhole, an orbit, an assist or an ending");
    require(generator == 1 ||
                (flights.on_belts && flights.lit && flights.outcomes[OUTCOME_STOPPED]),
            "the flights miss a belt, a beacon or a nebula");
    return 0;
}
