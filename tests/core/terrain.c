/* Belts, nebulae and beacons, in the step. */
#include "lib/unit.h"

#include "core/flight.h"
#include "core/trig.h"

#define OPEN "tee 50 140\nblackhole 50 20\n"
#define GIANT "planet 50 30 30\n"
#define GIANTS GIANT GIANT GIANT GIANT GIANT GIANT GIANT GIANT

static const Shot ahead = {0, 100, 0};

static Flight fly(const Hole *hole, Lie from, Shot shot)
{
    Flight flight;
    flight_simulate(&flight, hole, from, shot, NULL);
    return flight;
}

static Shot random_shot(Rng *rng)
{
    Shot shot = {.angle = rng_int(rng, 0, SHOT_TURN - 1)};
    shot.power = rng_coin(rng) ? SHOT_MAX_POWER : rng_int(rng, SHOT_MIN_POWER, SHOT_MAX_POWER);
    shot.wait = rng_int(rng, 0, 720);
    return shot;
}

START_TEST(a_belt_is_the_arc_through_its_three_points)
{
    Rng rng = rng_stream(1, 0);
    ck_assert_double_lt(vec_distance(belt_point(&(Belt){{{0, 0}, {20, 0}}, 5}, 0.5), vec(10, 5)),
                        1e-9);
    for (int i = 0; i < 200; i++) {
        Belt belt = {{unit_point(&rng)}, i % 4 ? rng_real(&rng, -BELT_MAX_BEND, BELT_MAX_BEND) : 0};
        belt.end[1] = unit_point(&rng);
        Vec probe = unit_point(&rng);
        double least = INFINITY;
        double length = 0;
        for (int part = 0; part < 500; part++) {
            Vec at = belt_point(&belt, part / 500.0);
            least = fmin(least, vec_distance(probe, at));
            length += vec_distance(at, belt_point(&belt, (part + 1) / 500.0));
        }
        double found = vec_distance(probe, belt_nearest(&belt, probe));
        ck_assert(found < least + 1e-6 && found > least - length / 500 - 1e-6);
        ck_assert_double_eq_tol(belt_length(&belt), length, 0.05);
        for (int end = 0; end < 2; end++)
            ck_assert_double_lt(vec_distance(belt_point(&belt, end), belt.end[end]), 1e-6);
        ck_assert_double_eq_tol(belt_through(belt.end[0], belt_point(&belt, 0.5), belt.end[1]).bend,
                                belt.bend, 1e-6);
    }
}
END_TEST

START_TEST(the_comet_lands_on_a_belt_and_leaves_it)
{
    Hole hole = unit_hole(OPEN "belt 5 5 5 9\nbelt 30 80 70 80\n");
    Flight flight = fly(&hole, lie_tee(&hole), ahead);
    Lie lie = flight_lie(&flight);
    ck_assert(flight.outcome == OUTCOME_LANDED && flight.belt == 1 && flight.planet == NO_BODY);
    ck_assert_double_lt(vec_distance(lie.position, vec(50, 83.01)), 1e-9);
    ck_assert(lie_is_grounded(lie) && lie.planet == NO_BODY);
    ck_assert_double_eq_tol(trig_bearing(lie.offset), 180, 1e-9);
    ck_assert_int_eq(fly(&hole, lie, ahead).steps, 1);
    ck_assert_int_eq(fly(&hole, lie, (Shot){1800, 100, 0}).outcome, OUTCOME_LOST);
}
END_TEST

START_TEST(none_of_them_pulls)
{
    Hole bare = unit_hole(OPEN);
    Hole full = unit_hole(OPEN "belt 54 130 54 40\nnebula 35 80 14\nbeacon 50 100\n");
    Flight without = fly(&bare, lie_tee(&bare), ahead);
    Flight with = fly(&full, lie_tee(&full), ahead);
    ck_assert_int_eq(with.outcome, OUTCOME_SUNK);
    ck_assert_mem_eq(&with.position, &without.position, sizeof(Vec));
}
END_TEST

START_TEST(a_nebula_slows_the_comet_and_two_slow_it_no_more)
{
    Hole hole = unit_hole(OPEN "nebula 50 120 40\nnebula 50 125 30\n");
    Flight flight;
    hole.blackhole.x = 1e9;
    flight_launch(&flight, &hole, lie_tee(&hole), ahead);
    while (flight.steps < 60)
        flight_step(&flight);
    ck_assert_double_eq_tol(vec_length(flight.velocity),
                            100 * pow((1 - 0.12 / 120) * (1 - 2.5 / 120), 60), 1e-6);
    while (flight_step(&flight))
        continue;
    ck_assert_int_eq(flight.outcome, OUTCOME_STOPPED);
    ck_assert_double_eq_tol(vec_length(flight.velocity), 11.85, 0.15);
    ck_assert(!lie_is_grounded(flight_lie(&flight)));
    ck_assert_int_eq(fly(&hole, lie_tee(&hole), (Shot){0, 5, 0}).steps, STOP_FIRST_STEP);
}
END_TEST

START_TEST(a_fast_comet_comes_out_of_a_nebula)
{
    Hole hole = unit_hole(OPEN "nebula 50 100 8\n");
    ck_assert_int_eq(fly(&hole, lie_tee(&hole), ahead).outcome, OUTCOME_SUNK);
    ck_assert_int_eq(fly(&hole, lie_tee(&hole), (Shot){0, 40, 0}).outcome, OUTCOME_STOPPED);
}
END_TEST

START_TEST(the_black_hole_is_shut_until_every_beacon_is_lit)
{
    Hole hole = unit_hole(OPEN "beacon 80 140\nbeacon 50 80\nbelt 90 130 90 150\n");
    Lie tee = lie_tee(&hole);
    Flight flight = fly(&hole, tee, ahead);
    ck_assert(flight.outcome == OUTCOME_LOST && flight.lit == 2 && flight_lie(&flight).lit == 0);

    flight = fly(&hole, tee, (Shot){900, 100, 0});
    tee.lit = flight_lie(&flight).lit;
    ck_assert(flight.outcome == OUTCOME_LANDED && tee.lit == 1);
    ck_assert_int_eq(fly(&hole, tee, ahead).outcome, OUTCOME_SUNK);
    flight = fly(&hole, tee, (Shot){1800, 100, 0});
    ck_assert(flight.outcome == OUTCOME_LOST && flight_lie(&flight).lit == 1);
}
END_TEST

/* Goes along the move in strides as long as the way to the belt, so it cannot step over it. */
static void assert_no_crossing(const Hole *hole, Vec from, Vec to, Shot shot)
{
    double length = vec_distance(from, to);
    for (const Belt *belt = hole->belts; belt < hole->belts + hole->belt_count; belt++) {
        double gone = 0;
        while (gone < length) {
            Vec at = vec_lerp(from, to, gone / length);
            double gap = vec_distance(at, belt_nearest(belt, at));
            gone += gap;
            if (gap < 0.01)
                ck_abort_msg("%s crosses a belt at %g %g", shot_text(shot).text, at.x, at.y);
        }
    }
}

/* Returns the number of landings on belts. */
static int wander(const Hole *hole, Rng *rng, int shots)
{
    Lie lie = lie_tee(hole);
    int landings = 0;
    for (int i = 0; i < shots; i++) {
        Shot shot = random_shot(rng);
        Flight flight;
        Preview preview;
        flight_preview(&preview, hole, lie, shot, PREVIEW_STEPS);
        flight_launch(&flight, hole, lie, shot);
        while (flight.outcome == OUTCOME_FLYING) {
            Vec before = flight.position;
            if (hole_belt_at(hole, before) != NO_BODY)
                ck_abort_msg("%s is in a belt at step %d", shot_text(shot).text, flight.steps);
            flight_step(&flight);
            if (!flight.jumped)
                assert_no_crossing(hole, before, flight.position, shot);
            if (flight.steps <= PREVIEW_STEPS && flight.steps % PREVIEW_STEPS_PER_DOT == 0 &&
                vec_distance(preview.dots[flight.steps / PREVIEW_STEPS_PER_DOT - 1],
                             flight.position) != 0)
                ck_abort_msg("a dot of %s lies", shot_text(shot).text);
        }
        Lie next = flight_lie(&flight);
        bool sunk = flight.outcome == OUTCOME_SUNK;
        if (sunk ? !hole_is_open(hole, next.lit)
                 : hole_belt_at(hole, next.position) != NO_BODY || lie.lit & ~next.lit)
            ck_abort_msg("%s ends at %g %g", shot_text(shot).text, next.position.x,
                         next.position.y);
        landings += flight.belt != NO_BODY;
        lie = sunk || i % 8 == 7 ? lie_tee(hole) : next;
    }
    return landings;
}

START_TEST(no_comet_enters_or_crosses_a_random_belt)
{
    Rng rng = rng_stream(2, 0);
    int landings = 0;
    for (int i = 0; i < 200; i++) {
        Hole hole = unit_hole(i % 2 ? OPEN "planet 50 80 30\nplanet 20 40 12\n"
                                    : OPEN "planet 50 80 6 orbit 12 3 0\nwormhole 10 150 90 10\n");
        unit_add_terrain(&hole, &rng);
        landings += wander(&hole, &rng, 40);
    }
    ck_assert_int_gt(landings, 500);
}
END_TEST

static const char *const traps[] = {
    /* Sharp corners with each other, with the edges, and with a planet. */
    OPEN "belt 35 150 50 60\nbelt 65 150 50 60\nbelt 35 150 65 150 8\n",
    "tee 6 140\nblackhole 50 20\nbelt 0 60 14 160\n",
    OPEN "planet 50 100 24\nbelt 0 126 50 122\nbelt 50 122 100 126 -3\n",
    /* A ring with hardly room for the comet. */
    OPEN "belt 49 137 51 137 6.1\n",
    /* Faster than a belt's width a step: flung by a moon, and in a fall. */
    "tee 50 60\nblackhole 95 5\nplanet 50 60 9 orbit 30 0.5 0\nbelt 0 110 100 110\n",
    "tee 50 150\nblackhole 95 155\nbelt 0 64 100 64\n" GIANTS GIANTS GIANTS GIANTS GIANTS GIANTS};

START_TEST(no_comet_enters_or_crosses_a_belt_in_a_trap)
{
    Hole hole = unit_hole(traps[_i]);
    Rng rng = rng_stream(3, 0);
    ck_assert_int_gt(wander(&hole, &rng, 1000), 20);
}
END_TEST

/* The belt is as near to the orbit as a hole may have it: outside it, or a ring within it. */
START_TEST(no_moon_carries_the_comet_into_a_belt)
{
    Hole hole = unit_hole("tee 50 112\nblackhole 5 5\nplanet 50 80 8 orbit 20 2 0\n");
    Rng rng = rng_stream(4, 0);
    hole.belt_count = 1;
    for (int i = 0; i == 0 || !hole_check(&hole, &(ObjectId){0}, &(Error){""}); i++) {
        double radius = 12 - 0.01 * i;
        hole.belts[0] = _i ? (Belt){{{50 - radius, 80}, {50 + radius, 80}}, radius}
                           : (Belt){{{78 + 0.01 * i, 20}, {78 + 0.01 * i, 140}}, 0};
    }
    for (int degrees = 0; degrees < 360; degrees += 10) {
        Lie riding = {.planet = 0, .offset = vec_scale(trig_heading(degrees), 9.61)};
        for (int wait = 1; wait <= 240; wait++)
            if (hole_belt_at(&hole, lie_wait(&hole, riding, wait).position) != NO_BODY)
                ck_abort_msg("it is carried into the belt after %d steps", wait);
    }
    wander(&hole, &rng, 1000);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_belt_is_the_arc_through_its_three_points);
    tcase_add_test(tests, the_comet_lands_on_a_belt_and_leaves_it);
    tcase_add_test(tests, none_of_them_pulls);
    tcase_add_test(tests, a_nebula_slows_the_comet_and_two_slow_it_no_more);
    tcase_add_test(tests, a_fast_comet_comes_out_of_a_nebula);
    tcase_add_test(tests, the_black_hole_is_shut_until_every_beacon_is_lit);
    tcase_add_test(tests, no_comet_enters_or_crosses_a_random_belt);
    tcase_add_loop_test(tests, no_comet_enters_or_crosses_a_belt_in_a_trap, 0, COUNT(traps));
    tcase_add_loop_test(tests, no_moon_carries_the_comet_into_a_belt, 0, 2);
}
