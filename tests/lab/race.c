/* The lab's games: keys into controls, the rules of a race, and its files. */
#include "lib/unit.h"

#include <stdlib.h>
#include <string.h>

#include "core/flight.h"
#include "core/rng.h"
#include "core/trig.h"
#include "formats/lab_files.h"
#include "lab/tape.h"
#include "lab/timing.h"
#include "lab_records/bests.h"

#define DRAG_STRIP "slingstar track 1\nstart 50 150 0\ngate 0 120 100 120\ngate 0 90 100 90\n"
#define ONE_PLANET "tee 50 110\nblackhole 10 10\nplanet 50 130 10\n"

static const Stick burn = {.power = STICK_FULL};
static const Stick drift = {0};

static Challenge trial_of(const char *text)
{
    Challenge trial;
    Error error;
    ck_assert_msg(lines_parse("t", text, strlen(text), track_file_read, &trial, &error), "%s",
                  error.text);
    return trial;
}

static Challenge flight_of(const char *layout)
{
    return (Challenge){CHALLENGE_FLIGHT, .hole = unit_hole(layout)};
}

static void hold(Race *race, Stick stick, int steps)
{
    for (int i = 0; i < steps && race->state == RACE_RUNNING; i++)
        race_step(race, stick);
}

/* Returns the degrees turned. */
static double pilot_for(Pilot *pilot, Vehicle *vehicle, int steps)
{
    double turned = 0;
    for (int i = 0; i < steps; i++) {
        Controls controls = stick_controls(pilot_step(pilot, vehicle));
        vehicle_step(vehicle, &controls);
        turned += vehicle->body.spin * STEP_SECONDS;
    }
    return turned;
}

START_TEST(the_throttle_survives_a_tap_of_the_steering)
{
    Vehicle car = vehicle_make(VEHICLE_CAR, vec(20, 150), 0);
    Pilot pilot = {0};
    pilot_tap(&pilot, &car, PILOT_MORE);
    pilot_tap(&pilot, &car, PILOT_MORE);
    pilot_tap(&pilot, &car, PILOT_RIGHT);
    ck_assert_int_gt(pilot_peek(pilot, &car).steer, 0);
    pilot_for(&pilot, &car, 120);
    ck_assert(stick_equal(pilot_peek(pilot, &car), burn));
    pilot_tap(&pilot, &car, PILOT_LESS);
    ck_assert_int_eq(pilot_peek(pilot, &car).power, 6);
}
END_TEST

START_TEST(one_tap_backs_a_stalled_car_away)
{
    Vehicle car = vehicle_make(VEHICLE_CAR, vec(50, 10), 0);
    Pilot pilot = {.notch = 2};
    pilot_for(&pilot, &car, 240);
    pilot_tap(&pilot, &car, PILOT_LESS);
    pilot_for(&pilot, &car, 60);
    ck_assert_double_gt(car.body.velocity.y, 5);
    pilot_tap(&pilot, &car, PILOT_MORE);
    ck_assert_int_gt(pilot_peek(pilot, &car).power, 0);
}
END_TEST

START_TEST(a_held_key_works_until_it_comes_up)
{
    Vehicle car = vehicle_make(VEHICLE_CAR, vec(20, 150), 0);
    Pilot pilot = {0};
    pilot_hold(&pilot, PILOT_MORE, true);
    pilot_hold(&pilot, PILOT_RIGHT, true);
    pilot_for(&pilot, &car, 120);
    ck_assert(stick_equal(pilot_peek(pilot, &car), (Stick){STICK_FULL, STICK_FULL, 0}));
    pilot_release(&pilot);
    pilot_for(&pilot, &car, 48);
    ck_assert(stick_equal(pilot_peek(pilot, &car), drift));
    pilot_hold(&pilot, PILOT_MORE, true);
    pilot_hold(&pilot, PILOT_MORE, false);
    ck_assert(stick_equal(pilot_peek(pilot, &car), burn));
}
END_TEST

START_TEST(each_tap_turns_the_ship_15_degrees_and_stops_it)
{
    for (int taps = 1; taps <= 4; taps++) {
        Vehicle ship = vehicle_make(VEHICLE_SHIP, vec(50, 80), 0);
        Pilot pilot = {0};
        vehicle_tune(&ship, KNOB_MASS, taps);
        for (int i = 0; i < taps; i++)
            pilot_tap(&pilot, &ship, PILOT_LEFT);
        ck_assert_double_eq_tol(pilot_for(&pilot, &ship, 180), -15 * taps, 0.5);
        ck_assert_double_eq_tol(ship.body.spin, 0, 1e-6);
        ck_assert(!pilot.steadying);
    }
}
END_TEST

/* Two taps of the steering at full speed. */
static double corner(bool handbrake)
{
    Vehicle car = vehicle_make(VEHICLE_CAR, vec(20, 150), 0);
    Pilot pilot = {.notch = 2};
    double turned = 0;
    car.body.velocity = vec(0, -45);
    for (int i = 0; i < 2; i++) {
        pilot_tap(&pilot, &car, PILOT_RIGHT);
        turned += pilot_for(&pilot, &car, 22);
    }
    if (handbrake)
        pilot_tap(&pilot, &car, PILOT_BRAKE);
    return turned + pilot_for(&pilot, &car, 156);
}

START_TEST(the_handbrake_turns_a_bend_into_half_a_turn)
{
    ck_assert_double_eq_tol(corner(false), 55, 10);
    ck_assert_double_eq_tol(corner(true), 180, 15);
}
END_TEST

/* Sees everything a quarter of a second late, taps toward the next gate at most five times a
 * second, and never reverses. */
static RaceState drive_like_a_newcomer(const Challenge *trial, uint64_t seed)
{
    enum { LATE = STEPS_PER_SECOND / 4 };
    const Track *track = &trial->track;
    Rng rng = rng_stream(seed, 0);
    Race race;
    Race seen[LATE];
    Pilot pilot = {.notch = 1};
    race_start(&race, trial);
    for (int next_tap = LATE; race.state == RACE_RUNNING && race.steps < 40 * STEPS_PER_SECOND;) {
        Race *then = &seen[race.steps % LATE];
        if (race.steps >= next_tap) {
            const Body *body = &then->vehicle.body;
            Vec gate = gate_middle(&track->gates[then->gates % track->gate_count]);
            double off =
                vec_cross(trig_heading(body->angle), vec_unit(vec_sub(gate, body->position)));
            if (fabs(off) > 0.25) {
                pilot_tap(&pilot, &race.vehicle, off > 0 ? PILOT_RIGHT : PILOT_LEFT);
                next_tap = race.steps + rng_int(&rng, 24, 36);
            }
        }
        *then = race;
        race_step(&race, pilot_step(&pilot, &race.vehicle));
    }
    return race.state;
}

START_TEST(a_late_and_tapping_driver_finishes_the_first_track)
{
    int count = 0;
    Challenge *trials = lab_bests_challenges(CHALLENGE_TRIAL, &count);
    for (uint64_t seed = 0; seed < 10; seed++)
        ck_assert_int_eq(drive_like_a_newcomer(&trials[0], seed), RACE_FINISHED);
    free(trials);
}
END_TEST

static int load_run(const char *name, Challenge *challenge)
{
    Buffer text = unit_data(name);
    Run run;
    Error error;
    ck_assert_msg(lines_parse(name, text.bytes, text.size, run_file_read, &run, &error), "%s",
                  error.text);
    Tape tape = run.tape;
    *challenge = run.challenge;
    Timing timing = timing_of(challenge, &tape);
    ck_assert_int_eq(timing.state, RACE_FINISHED);
    ck_assert_int_eq(timing.steps, tape.steps);

    Buffer again = {0};
    run_file_write(&again, challenge, &tape);
    assert_contains(again.bytes, "slingstar run 2\n");
    ck_assert(strcmp(strchr(again.bytes, '\n'), strchr(text.bytes, '\n')) == 0);
    buffer_free(&again);
    buffer_free(&text);
    tape_free(&tape);
    return timing.steps;
}

/* These files are of a released format. If one stops finishing, so do players' best runs. */
START_TEST(a_stored_run_finishes_each_released_track)
{
    int count = 0;
    Challenge *trials = lab_bests_challenges(CHALLENGE_TRIAL, &count);
    ck_assert_int_eq(count, 8);
    for (int i = 0; i < 4; i++) {
        Challenge stored;
        char name[40];
        text_format(name, sizeof name, "lab/trial-%d.run", i + 1);
        load_run(name, &stored);
        ck_assert(challenge_hash(&stored) == challenge_hash(&trials[i]));
    }
    free(trials);
}
END_TEST

START_TEST(stored_runs_finish_their_flights)
{
    Challenge flight;
    load_run("lab/flight-plain.run", &flight);
    load_run("lab/flight-landing.run", &flight);
    load_run("lab/flight-wormhole.run", &flight);
    ck_assert_int_gt(flight.hole.wormhole_count, 0);
    load_run("lab/flight-orbit.run", &flight);
    ck_assert(hole_moves(&flight.hole));
}
END_TEST

START_TEST(gates_count_only_in_order)
{
    Challenge trial = trial_of("slingstar track 1\nstart 50 150 0\n"
                               "gate 0 90 100 90\ngate 0 120 100 120\n");
    Race race;
    race_start(&race, &trial);
    hold(&race, burn, 600);
    ck_assert_int_eq(race.gates, 1);
    hold(&race, (Stick){.power = -STICK_FULL}, 900);
    ck_assert_int_eq(race.state, RACE_FINISHED);

    trial = trial_of("slingstar track 1\nstart 50 150 0\ngate 0 120 49 120\ngate 0 90 100 90\n");
    race_start(&race, &trial);
    hold(&race, burn, RACE_MAX_STEPS);
    ck_assert(race.gates == 0 && race.state == RACE_TIMEOUT);
}
END_TEST

START_TEST(the_ship_waits_on_the_tee_then_feels_the_golf_pull)
{
    Challenge flight = flight_of(ONE_PLANET);
    const Hole *hole = &flight.hole;
    Race race;
    race_start(&race, &flight);
    hold(&race, drift, 100);
    ck_assert(vec_distance(race.vehicle.body.position, hole->tee) == 0);
    race_step(&race, burn);
    Body before = race.vehicle.body;
    race_step(&race, drift);
    Vec pull = flight_acceleration(hole, &hole->planets[0].centre, before.position);
    ck_assert_double_eq_tol(race.vehicle.body.velocity.y - before.velocity.y, pull.y / 9 / 120,
                            1e-12);
}
END_TEST

START_TEST(a_gentle_touch_lands_and_refuels)
{
    Challenge flight = flight_of(ONE_PLANET);
    Race race;
    race_start(&race, &flight);
    hold(&race, burn, 5);
    hold(&race, drift, 400);
    ck_assert(race.state == RACE_RUNNING && race.planet == 0 && race.fuel == RACE_FULL_TANK);
    ck_assert(body_energy(&race.vehicle.body) == 0);
    hold(&race, burn, 120);
    ck_assert_int_eq(race.planet, NO_BODY);
    ck_assert_double_lt(race.vehicle.body.position.y, 113);
}
END_TEST

START_TEST(a_hard_touch_crashes)
{
    const char *const layouts[] = {"tee 50 140\nblackhole 10 10\nplanet 50 100 10\n",
                                   "tee 50 40\nblackhole 10 150\n"};
    for (int i = 0; i < COUNT(layouts); i++) {
        Challenge flight = flight_of(layouts[i]);
        Race race;
        race_start(&race, &flight);
        hold(&race, burn, 400);
        ck_assert_int_eq(race.state, RACE_CRASHED);
        ck_assert_int_eq(race.impact.wall, i == 0 ? 0 : FIELD_EDGE);
    }
}
END_TEST

START_TEST(an_empty_tank_gives_no_thrust)
{
    Challenge flight = flight_of("tee 50 150\nblackhole 10 10\n");
    Race race;
    race_start(&race, &flight);
    race.fuel = 25;
    hold(&race, burn, 60);
    ck_assert_int_eq(race.fuel, 0);
    ck_assert_double_eq_tol(race.vehicle.body.velocity.y, -2.5 * 26 / 120, 0.01);
}
END_TEST

START_TEST(every_flight_starts_clear)
{
    int count = 0;
    Challenge *flights = lab_bests_challenges(CHALLENGE_FLIGHT, &count);
    for (int i = 0; i < count; i++) {
        Race race;
        race_start(&race, &flights[i]);
        race_step(&race, burn);
        ck_assert_msg(vec_within(race.vehicle.body.position, flights[i].hole.tee, 0.1), "%s",
                      flights[i].name);
    }
    free(flights);
}
END_TEST

/* Waits, then drives straight to the finish. */
static Tape strip_run(const Challenge *trial, int wait)
{
    Tape tape = {0};
    Race race;
    tape_add(&tape, drift, wait);
    for (race_start(&race, trial); race.state == RACE_RUNNING && race.steps < wait;)
        race_step(&race, drift);
    for (; race.state == RACE_RUNNING; race_step(&race, burn))
        tape_add(&tape, burn, 1);
    return tape;
}

static int best_steps(Profile *profile, const Challenge *trial)
{
    Tape best = lab_bests_find(profile, trial, &(Path){""}).tape;
    int steps = best.steps;
    tape_free(&best);
    return steps;
}

START_TEST(only_a_better_run_replaces_the_best)
{
    char directory[] = "bests-XXXXXX";
    Profile profile = {.data = path_format("%s/data", mkdtemp(directory))};
    Challenge trial = trial_of(DRAG_STRIP);
    const int waits[] = {20, 30, 10, 15};
    int least = RACE_MAX_STEPS;
    ck_assert_int_eq(best_steps(&profile, &trial), 0);
    for (int i = 0; i < COUNT(waits); i++) {
        Tape run = strip_run(&trial, waits[i]);
        least = int_min(least, run.steps);
        lab_bests_store(&profile, &trial, &run);
        ck_assert_int_eq(best_steps(&profile, &trial), least);
        tape_free(&run);
    }
    ck_assert_uint_eq(profile.notices.size, 0);

    Tape cheat = {0};
    tape_add(&cheat, burn, 5);
    Buffer text = {0};
    Path file;
    LabRun best = lab_bests_find(&profile, &trial, &file);
    tape_free(&best.tape);
    run_file_write(&text, &trial, &cheat);
    profile_write(&profile, file.text, &text);
    ck_assert_int_eq(best_steps(&profile, &trial), 0);
    assert_contains(profile.notices.bytes, "does not end at the finish");
    tape_free(&cheat);
    profile_close(&profile);
}
END_TEST

START_TEST(a_bad_track_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {DRAG_STRIP "wall 1 0 150 100 150", "t:2: the car does not fit at the start"},
        {DRAG_STRIP "wall 9 60 150", "t:2: the car does not fit at the start"},
        {DRAG_STRIP "wall 0.5 0 0 9 9", "t:5: the radius must be from 1 to 50, not 0.5"},
        {DRAG_STRIP "wall 1 0 0 9", "t:5: y is missing"},
        {DRAG_STRIP "gaet 0 0 1 1", "t:5: unknown word 'gaet'; did you mean 'gate'?"},
        {"slingstar track 1\ngate 0 0 1 1", "t:2: the track has no start"},
        {"slingstar track 1\nstart 50 50 0", "t:2: the track needs at least 2 gates"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Challenge trial;
        Error error;
        ck_assert(
            !lines_parse("t", cases[i][0], strlen(cases[i][0]), track_file_read, &trial, &error));
        ck_assert_str_eq(error.text, cases[i][1]);
    }
}
END_TEST

START_TEST(a_belt_is_a_wall_that_gives_no_landing)
{
    Challenge flight = flight_of("tee 50 100\nblackhole 50 20\nbelt 20 80 80 80 4\n");
    Race race;
    race_start(&race, &flight);
    hold(&race, (Stick){.power = STICK_FULL}, 30);
    for (int step = 0; step < 600 && race.impact.speed == 0; step++)
        race_step(&race, (Stick){0});
    ck_assert(race.state == RACE_RUNNING && race.impact.speed > 0 && race.planet == NO_BODY);
    ck_assert_double_eq_tol(race.impact.at.y, 84 + BELT_RADIUS, 0.01);
    race_start(&race, &flight);
    hold(&race, (Stick){.power = STICK_FULL}, 600);
    ck_assert_int_eq(race.state, RACE_CRASHED);
}
END_TEST

/* With no crashes, from a tee that is too near the ring for a ship, and round a planet beside it.
 */
START_TEST(the_ship_never_leaves_a_ring_or_lies_across_a_belt)
{
    Challenge flight = flight_of(
        "tee 50 54\nblackhole 5 5\nbelt 49 50 51 50 60\nplanet 68 80 5\nbelt 38 78 38 82 5\n");
    Rng rng = rng_stream(1, 0);
    Race race;
    race_start(&race, &flight);
    for (int turn = 0; turn < 300; turn++) {
        Stick stick = {.power = rng_int(&rng, -STICK_FULL, STICK_FULL)};
        stick.steer = rng_int(&rng, -2, 2) - (int)(race.vehicle.body.spin / 50);
        for (int step = 0; step < 60; step++) {
            race.fuel = RACE_FULL_TANK;
            race.state = RACE_RUNNING;
            race_step(&race, stick);
            const Body *body = &race.vehicle.body;
            const Vec *corners = vehicle_shell(VEHICLE_SHIP)->corners;
            for (int i = 0; i < 12; i++) {
                Vec at =
                    body_point(body, vec_lerp(corners[i % 3], corners[(i + 1) % 3], i % 4 / 4.0));
                if (!vec_within(at, vec(50, 80), 30) ||
                    vec_within(at, belt_nearest(&flight.hole.belts[1], at), 1))
                    ck_abort_msg("it reaches %g %g", at.x, at.y);
            }
        }
    }
}
END_TEST

START_TEST(a_nebula_slows_the_ship_and_a_dark_beacon_keeps_it_from_finishing)
{
    static const char *const extras[] = {"beacon 50 100", "beacon 50 100\nnebula 50 90 20",
                                         "beacon 60 100"};
    int steps[COUNT(extras)];
    for (int i = 0; i < COUNT(extras); i++) {
        Challenge flight = flight_of(text_of("tee 50 140\nblackhole 50 40\n%s", extras[i]).text);
        Race race;
        race_start(&race, &flight);
        hold(&race, (Stick){.power = STICK_FULL}, 1200);
        ck_assert_int_eq(race.state, i < 2 ? RACE_FINISHED : RACE_CRASHED);
        steps[i] = race.steps;
    }
    ck_assert_int_gt(steps[1], steps[0] + 20);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, the_throttle_survives_a_tap_of_the_steering);
    tcase_add_test(tests, one_tap_backs_a_stalled_car_away);
    tcase_add_test(tests, a_held_key_works_until_it_comes_up);
    tcase_add_test(tests, each_tap_turns_the_ship_15_degrees_and_stops_it);
    tcase_add_test(tests, the_handbrake_turns_a_bend_into_half_a_turn);
    tcase_add_test(tests, a_late_and_tapping_driver_finishes_the_first_track);
    tcase_add_test(tests, a_stored_run_finishes_each_released_track);
    tcase_add_test(tests, stored_runs_finish_their_flights);
    tcase_add_test(tests, gates_count_only_in_order);
    tcase_add_test(tests, the_ship_waits_on_the_tee_then_feels_the_golf_pull);
    tcase_add_test(tests, a_gentle_touch_lands_and_refuels);
    tcase_add_test(tests, a_hard_touch_crashes);
    tcase_add_test(tests, an_empty_tank_gives_no_thrust);
    tcase_add_test(tests, every_flight_starts_clear);
    tcase_add_test(tests, only_a_better_run_replaces_the_best);
    tcase_add_test(tests, a_bad_track_is_refused_with_its_line);
    tcase_add_test(tests, a_belt_is_a_wall_that_gives_no_landing);
    tcase_add_test(tests, the_ship_never_leaves_a_ring_or_lies_across_a_belt);
    tcase_add_test(tests, a_nebula_slows_the_ship_and_a_dark_beacon_keeps_it_from_finishing);
}
