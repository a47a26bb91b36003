/* That generator 3's holes are fair and varied, its week has a shape, and its tips are true. */
#include "lib/unit.h"

#include "generator/course_id.h"
#include "generator/generator.h"
#include "generator/v2/router.h"
#include "generator/v2/scatter.h"
#include "generator/v3/system.h"
#include "generator/v3/tip.h"
#include "search/sinking.h"

#define MONDAY 20822 /* 2027-01-04 */

static CourseId daily(Day day)
{
    CourseId id = course_id_daily(day);
    id.generator = 3;
    return id;
}

START_TEST(every_hole_is_fair_and_every_landing_is_on_the_field)
{
    CourseId id = daily(MONDAY + _i);
    for (int index = 0; index < GENERATED_HOLES; index++) {
        CourseHole hole;
        const Hole *layout = &hole.layout;
        generator_hole(&id, index, NULL, &hole);
        ShotSearch search = search_open(layout, NULL);
        Lie lie = lie_tee(layout);
        Solution line = router_solve(&search, lie, ROUTER_NARROW, SOLUTION_MAX_SHOTS, NULL);
        ck_assert(line.count > 0 && solution_sinks(layout, lie, line));
        ck_assert_int_eq(solution_par(line), hole.par);
        for (int i = 0; i < line.count; lie = lie_after(layout, lie, line.shots[i++]))
            ck_assert(search_is_fair(&search, lie, line.shots[i]));
        for (int i = 0; i < layout->planet_count; i++) {
            const Planet *planet = &layout->planets[i];
            ck_assert(scatter_edge_room(planet->centre) >
                      planet->orbit.distance + planet->radius + 2 * COMET_RADIUS);
            ck_assert(planet->radius <= 13 && (planet->radius >= 6 || planet_moves(planet)));
        }
        ck_assert_msg(sinking_rate(layout, NULL) < 0.04, "%s", hole.name);
        ck_assert_int_eq(*hole.chapter != '\0', index == 0);
    }
}
END_TEST

START_TEST(a_round_opens_gently_ends_on_a_set_piece_and_has_no_kind_twice)
{
    bool orders[1 << GENERATED_HOLES] = {false};
    int different = 0;
    for (Day day = MONDAY; day < MONDAY + 100; day++) {
        CourseId id = daily(day);
        int order = 0;
        for (int index = 0; index < GENERATED_HOLES; index++) {
            order |= (system_deal(&id, index)->role == ROLE_LONG) << index;
            for (int before = 0; before < index; before++)
                ck_assert(system_deal(&id, before) != system_deal(&id, index));
        }
        ck_assert(system_deal(&id, 0)->role == ROLE_OPENER);
        ck_assert(system_deal(&id, GENERATED_HOLES - 1)->role == ROLE_SET_PIECE);
        ck_assert_int_eq(bit_count((uint64_t)order), system_character(&id)->long_holes);
        different += !orders[order];
        orders[order] = true;
    }
    ck_assert_int_ge(different, 50);
}
END_TEST

START_TEST(monday_is_gentle_and_saturday_hard_and_each_day_has_its_own_character)
{
    Character days[7];
    unsigned favoured = 0;
    for (int day = 0; day < 14; day++) {
        CourseId id = daily(MONDAY + day);
        ck_assert(day < 7 || days[day - 7].favours == system_character(&id)->favours);
        days[day % 7] = *system_character(&id);
        favoured |= 1u << days[day % 7].favours;
    }
    ck_assert_int_eq(bit_count(favoured), 7);
    for (int day = 1; day < 7; day++) {
        ck_assert(days[day].mulligans < days[0].mulligans && days[day].width < days[0].width);
        ck_assert(day == 5 ||
                  (days[day].mulligans > days[5].mulligans && days[day].width > days[5].width));
    }
}
END_TEST

START_TEST(a_tip_says_what_the_line_does_or_nothing)
{
    static const struct {
        const char *parts;
        Solution line;
        const char *tip;
    } cases[] = {
        {"planet 50 80 12\n", {1, {{3200, 36, 0}}}, "Swing clockwise round the planet."},
        {"planet 50 80 12\n", {1, {{400, 36, 0}}}, "Swing anticlockwise round the planet."},
        {"planet 50 80 12\n", {1, {{900, 100, 0}}}, ""},
        {"planet 50 80 12\nplanet 20 30 6\n",
         {2, {{0, 50, 0}}},
         "Land on the largest planet first."},
        {"planet 50 80 12\nbeacon 50 110\n",
         {2, {{0, 50, 0}}},
         "Light the beacon, and land on the planet."},
        {"wormhole 50 110 20 40\nplanet 80 40 3 orbit 9 5 0\n",
         {1, {{0, 90, 60}}},
         "Wind the clock to 60. Go through the wormhole."}};
    for (int i = 0; i < COUNT(cases); i++) {
        Hole hole = unit_hole(text_of("tee 50 140\nblackhole 90 10\n%s", cases[i].parts).text);
        Text tip = tip_for(&hole, cases[i].line);
        ck_assert_str_eq(tip.text, cases[i].tip);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_hole_is_fair_and_every_landing_is_on_the_field, 0, 7);
    tcase_add_test(tests, a_round_opens_gently_ends_on_a_set_piece_and_has_no_kind_twice);
    tcase_add_test(tests, monday_is_gentle_and_saturday_hard_and_each_day_has_its_own_character);
    tcase_add_test(tests, a_tip_says_what_the_line_does_or_nothing);
}
