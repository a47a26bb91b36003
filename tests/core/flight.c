#include "lib/unit.h"

#include <stdlib.h>

#include "core/flight.h"
#include "core/motion.h"
#include "core/rng.h"
#include "core/trig.h"
#include "formats/course_file.h"

#define VECTORS 99
#define BUSY_HOLE                                                                                  \
    "tee 50 145\nblackhole 50 15\nplanet 50 80 7 orbit 20 6 90\nrepulsor 15 30 6\n"                \
    "wormhole 12 120 88 40\n"

static Shot random_shot(Rng *rng)
{
    Shot shot;
    shot.angle = rng_int(rng, 0, SHOT_TURN - 1);
    shot.power = rng_int(rng, SHOT_MIN_POWER, SHOT_MAX_POWER);
    shot.wait = rng_int(rng, 0, 720);
    return shot;
}

static bool same_point(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

START_TEST(matches_the_vector)
{
    Buffer text = unit_data("flights.course");
    Buffer table = unit_data("flights.tsv");
    Course course;
    Error error;
    ck_assert(course_file_parse(&course, "flights", text.bytes, text.size, &error));
    Lines lines;
    ck_assert(lines_open(&lines, "vectors", table.bytes, table.size, &error));
    for (int row = 0; row < _i + 2; row++)
        ck_assert(lines_next(&lines));

    CourseHole hole;
    course_get(&course, (int)strtol(lines_word(&lines), NULL, 10) - 1, &hole);
    Lie lie = lie_tee(&hole.layout);
    Flight flight = {0};
    const char *word = lines_word(&lines);
    for (Shot shot; shot_parse(word, &shot, &error); word = lines_word(&lines)) {
        flight_simulate(&flight, &hole.layout, lie, shot, NULL);
        lie = flight_lie(&flight);
    }
    double expected[4];
    for (int i = 0; i < 4; i++)
        expected[i] = strtod(lines_word(&lines), NULL);
    ck_assert_str_eq(outcome_name(flight.outcome), word);
    ck_assert_int_eq(flight.steps, (int)expected[0]);
    ck_assert_double_eq_tol(flight.position.x, expected[1], 1e-6);
    ck_assert_double_eq_tol(flight.position.y, expected[2], 1e-6);
    ck_assert_int_eq(bit_count(flight_assists(&flight)), (int)expected[3]);
    ck_assert(lines_next(&lines) == (_i + 1 < VECTORS));
    lines_close(&lines);
    course_free(&course);
    buffer_free(&table);
    buffer_free(&text);
}
END_TEST

/* The pull of one body, with the black hole too far off to count. */
static double planet_pull(double radius, double distance)
{
    Hole hole = {.blackhole = {1e9, 0}, .planet_count = 1, .planets = {{.radius = radius}}};
    return flight_acceleration(&hole, &hole.planets[0].centre, vec(0, -distance)).y;
}

START_TEST(matches_the_table_of_figures)
{
    const double radii[] = {6, 8, 13};
    const double masses[] = {0.5625, 1, 2.640625};
    const double pulls[] = {46.05, 47.06, 47.90};
    for (int i = 0; i < 3; i++) {
        ck_assert_double_eq(planet_mass(&(Planet){.radius = radii[i]}), masses[i]);
        ck_assert_double_eq(planet_mass(&(Planet){.radius = radii[i], .repulsor = true}),
                            -masses[i]);
        ck_assert_double_eq_tol(planet_pull(radii[i], 2.2 * radii[i]), pulls[i], 0.005);
    }
    Hole empty = {0};
    ck_assert_double_eq_tol(flight_acceleration(&empty, NULL, vec(-4.8, 0)).x, 56.18, 0.005);
    ck_assert_double_eq_tol(flight_acceleration(&empty, NULL, vec(-15, 0)).x, 7.69, 0.005);
    ck_assert_double_eq_tol(1 - planet_pull(8, 7.6) / (15000 / (7.6 * 7.6)), 0.135, 0.0005);

    Hole far = {.tee = {50, 150}, .blackhole = {1e9, 0}};
    Flight flight;
    flight_launch(&flight, &far, lie_tee(&far), (Shot){0, 100, 0});
    while (flight.steps < 120)
        flight_step(&flight);
    ck_assert_double_eq_tol(100 - vec_length(flight.velocity), 11.3, 0.05);
}
END_TEST

/* One step from a state in which this ending and all the later ones hold at once. */
START_TEST(endings_are_tested_in_order)
{
    Outcome first = (Outcome)_i;
    Vec at = vec(first <= OUTCOME_LOST ? -1 : 50, 80);
    Hole hole = {.tee = at, .blackhole = {at.x, first <= OUTCOME_SUNK ? 84 : 10}};
    if (first <= OUTCOME_LANDED)
        hole.planets[hole.planet_count++] = (Planet){.centre = {at.x, 77}, .radius = 2};
    Flight flight;
    flight_launch(&flight, &hole, lie_tee(&hole), (Shot){0, first <= OUTCOME_STOPPED ? 1 : 50, 0});
    flight.steps = 1799;
    ck_assert(!flight_step(&flight));
    ck_assert_int_eq(flight.outcome, first);
}
END_TEST

START_TEST(dots_are_the_flight)
{
    Hole hole = unit_hole(BUSY_HOLE);
    Rng rng = rng_stream(1, 0);
    Lie lie = lie_tee(&hole);
    for (int i = 0; i < 2000; i++) {
        Shot shot = random_shot(&rng);
        int steps = i % 2 ? PREVIEW_STEPS : PREVIEW_EASY_STEPS;
        Vec path[FLIGHT_MAX_STEPS];
        Flight flight;
        Preview preview;
        flight_simulate(&flight, &hole, lie, shot, path);
        flight_preview(&preview, &hole, lie, shot, steps);
        ck_assert_int_eq(preview.count, int_min(flight.steps, i % 2 ? 72 : 180) / 4);
        for (int dot = 0; dot < preview.count; dot++)
            if (!same_point(preview.dots[dot], path[4 * dot + 3]))
                ck_abort_msg("dot %d of %s lies", dot, shot_text(shot).text);
        lie = flight.outcome == OUTCOME_SUNK ? lie_tee(&hole) : flight_lie(&flight);
    }
}
END_TEST

START_TEST(frames_do_not_change_a_flight)
{
    Hole hole = unit_hole(BUSY_HOLE);
    Rng rng = rng_stream(2, 0);
    for (int i = 0; i < 100; i++) {
        Shot shot = random_shot(&rng);
        Vec path[FLIGHT_MAX_STEPS];
        Flight whole;
        Flight cut;
        flight_simulate(&whole, &hole, lie_tee(&hole), shot, path);
        flight_launch(&cut, &hole, lie_tee(&hole), shot);
        StepClock clock = {0};
        for (Micros now = 0; cut.outcome == OUTCOME_FLYING;) {
            Micros frame = rng_int(&rng, 0, 50000);
            now += frame;
            int steps = stepclock_advance(&clock, frame);
            while (steps-- > 0 && flight_step(&cut))
                continue;
            ck_assert_int_eq(cut.steps, int_min((int)(now * 120 / SECOND), whole.steps));
            ck_assert(cut.steps == 0 || same_point(cut.position, path[cut.steps - 1]));
        }
    }
}
END_TEST

START_TEST(a_stall_counts_for_six_steps)
{
    StepClock clock = {0};
    ck_assert_int_eq(stepclock_advance(&clock, 8000), 0);
    ck_assert_int_eq(stepclock_advance(&clock, 3600 * SECOND), 6);
    ck_assert_int_eq(stepclock_advance(&clock, -SECOND), 0);
    ck_assert_int_eq(stepclock_until(&clock, 1), 334);
    ck_assert_int_eq(stepclock_advance(&clock, 334), 1);
}
END_TEST

START_TEST(a_frictionless_orbit_does_not_spiral)
{
    Hole hole = {.blackhole = {1e9, 0}, .planet_count = 1, .planets = {{.radius = 8}}};
    Vec at = vec(20, 0);
    Vec velocity = vec(0, sqrt(planet_pull(8, 20) * 20));
    double worst = 0;
    for (int step = 0; step < 600 * 120; step++) {
        Vec pull = flight_acceleration(&hole, &hole.planets[0].centre, at);
        MOTION_ADVANCE(at.x, velocity.x, pull.x, 0);
        MOTION_ADVANCE(at.y, velocity.y, pull.y, 0);
        worst = fmax(worst, fabs(vec_length(at) - 20));
    }
    ck_assert_double_lt(worst, 0.2);
}
END_TEST

START_TEST(trigonometry_is_good_to_the_last_digits)
{
    for (int tenths = 0; tenths < SHOT_TURN; tenths++) {
        long double radians = tenths * 3.14159265358979323846264L / 1800;
        Vec heading = trig_heading_tenths(tenths);
        ck_assert(fabsl(heading.x - sinl(radians)) < 1e-15L &&
                  fabsl(heading.y + cosl(radians)) < 1e-15L);
        ck_assert_double_eq_tol(trig_bearing(heading), tenths / 10.0, 1e-12);
    }
}
END_TEST

START_TEST(a_wormhole_keeps_the_velocity)
{
    Hole with = unit_hole("tee 20 150\nblackhole 50 15\nwormhole 20 120 80 100\n");
    Hole without = unit_hole("tee 20 150\nblackhole 50 15\n");
    Flight through;
    Flight past;
    flight_launch(&through, &with, lie_tee(&with), (Shot){0, 30, 0});
    flight_launch(&past, &without, lie_tee(&without), (Shot){0, 30, 0});
    while (!through.jumped)
        ck_assert(flight_step(&through) && flight_step(&past));
    ck_assert(same_point(through.position, vec(80, 100)));
    ck_assert(same_point(through.velocity, past.velocity));
    while (flight_step(&through))
        ck_assert_msg(!through.jumped, "it fell back in before clearing the mouth");
}
END_TEST

START_TEST(a_moving_planet_picks_up_and_carries_the_comet)
{
    Hole hole = unit_hole(BUSY_HOLE);
    const Planet *moon = &hole.planets[0];
    ck_assert_double_lt(vec_distance(planet_position(moon, 0), vec(70, 80)), 1e-12);
    ck_assert_double_lt(vec_distance(planet_position(moon, 180), vec(50, 100)), 1e-12);

    Lie resting = {.position = {50, 100}, .planet = NO_BODY};
    ck_assert_int_eq(lie_wait(&hole, resting, 100).planet, NO_BODY);
    Lie riding = lie_wait(&hole, resting, 360);
    ck_assert_int_eq(riding.planet, 0);
    ck_assert_double_eq_tol(vec_distance(riding.position, vec(30, 80)), 8.61, 1e-9);

    Flight flight;
    flight_launch(&flight, &hole, resting, (Shot){900, 10, 360});
    ck_assert_double_lt(vec_distance(flight.velocity, vec(10, -2 * TRIG_PI * 20 / 6)), 1e-9);
}
END_TEST

START_TEST(a_lost_shot_puts_back_the_clock)
{
    Hole hole = unit_hole(BUSY_HOLE);
    Flight flight;
    flight_simulate(&flight, &hole, lie_tee(&hole), (Shot){1800, 100, 240}, NULL);
    ck_assert_int_eq(flight.outcome, OUTCOME_LOST);
    ck_assert_int_eq(flight_lie(&flight).clock, 0);
    ck_assert(same_point(flight_lie(&flight).position, hole.tee));
    flight_simulate(&flight, &hole, lie_tee(&hole), (Shot){1800, 1, 240}, NULL);
    ck_assert_int_eq(flight_lie(&flight).clock, 240 + 49);
}
END_TEST

START_TEST(a_shot_is_its_text)
{
    Shot shot;
    Error error;
    ck_assert(shot_parse(" 12.50 , 82 ", &shot, &error));
    ck_assert_str_eq(shot_text(shot).text, "12.5,82");
    ck_assert(shot_parse("359.9,100,7200", &shot, &error));
    ck_assert_str_eq(shot_text(shot).text, "359.9,100,7200");
    const char *bad[][2] = {{"360,50", "angle"},   {"-1,50", "angle"},
                            {"1.25,50", "tenths"}, {"nan,50", "angle"},
                            {"1,0", "power"},      {"1,50.5", "power"},
                            {"1,", "power"},       {"1,5,7201", "wait"},
                            {"1,5,6,7", "ANGLE"},  {"99999999999,5", "angle"},
                            {"", "ANGLE"}};
    for (int i = 0; i < COUNT(bad); i++) {
        ck_assert(!shot_parse(bad[i][0], &shot, &error));
        assert_contains(error.text, bad[i][1]);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, matches_the_vector, 0, VECTORS);
    tcase_add_test(tests, matches_the_table_of_figures);
    tcase_add_loop_test(tests, endings_are_tested_in_order, OUTCOME_SUNK, OUTCOME_TIMEOUT + 1);
    tcase_add_test(tests, dots_are_the_flight);
    tcase_add_test(tests, frames_do_not_change_a_flight);
    tcase_add_test(tests, a_stall_counts_for_six_steps);
    tcase_add_test(tests, a_frictionless_orbit_does_not_spiral);
    tcase_add_test(tests, trigonometry_is_good_to_the_last_digits);
    tcase_add_test(tests, a_wormhole_keeps_the_velocity);
    tcase_add_test(tests, a_moving_planet_picks_up_and_carries_the_comet);
    tcase_add_test(tests, a_lost_shot_puts_back_the_clock);
    tcase_add_test(tests, a_shot_is_its_text);
}
