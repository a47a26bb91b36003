/* That generator 2's holes are good, and that a name gives one course, everywhere and for ever. */
#include "lib/unit.h"

#include <inttypes.h>

#include "generator/course_id.h"
#include "generator/generator.h"
#include "generator/theme.h"
#include "generator/v2/recipe.h"
#include "generator/v2/router.h"
#include "solver/bot.h"

#define COURSES 28
#define MOST_RECIPES 64

static CourseId id_of(const char *name)
{
    CourseId id;
    Error error;
    ck_assert_msg(course_id_parse(name, 0, &id, &error), "%s", error.text);
    return id;
}

static CourseId pinned_course(int number)
{
    return id_of(text_of(number % 2 ? "seed2:pin %d" : "daily:2027-03-%02d", number + 1).text);
}

static Solution assert_good(const CourseHole *hole)
{
    const Hole *layout = &hole->layout;
    ShotSearch search = search_open(layout, NULL);
    Lie lie = lie_tee(layout);
    Solution solution = router_solve(&search, lie, ROUTER_NARROW, SOLUTION_MAX_SHOTS, NULL);
    ObjectId culprit;
    Error error;
    ck_assert_msg(hole_check(layout, &culprit, &error), "%s", error.text);
    ck_assert_int_eq(solution_par(solution), hole->par);
    ck_assert(solution.count > 0 && solution_sinks(layout, lie, solution));
    for (int i = 0; i < solution.count; i++) {
        Flight flight;
        ck_assert(solution.shots[i].angle % SHOT_DEGREE == 0 &&
                  search_is_fair(&search, lie, solution.shots[i]));
        flight_simulate(&flight, layout, lie, solution.shots[i], NULL);
        lie = flight_lie(&flight);
    }
    for (int i = 0; i < layout->planet_count; i++)
        ck_assert(layout->planets[i].radius >= 6 && layout->planets[i].radius <= 13);
    return solution;
}

static Solution assert_pinned(const CourseId *id, int index, CourseHole *hole)
{
    Buffer line = {0};
    generator_hole(id, index, NULL, hole);
    Solution solution = assert_good(hole);
    buffer_printf(&line, "%s hole %03d %s", id->name, index + 1, hole->name);
    unit_describe(&line, hole, solution.shots, solution.count);
    for (int bot = 0; bot < BOTS && index % 4 == 0; bot++)
        buffer_printf(&line, " %s%d", bot ? "" : "bots ",
                      bot_play(&hole->layout, bot_skills[bot], hole->par + 5, 0).strokes);
    unit_assert_pinned("generator-2.txt", &line);
    return solution;
}

START_TEST(rounds_are_fair_and_bent_and_have_an_arc_and_are_pinned)
{
    int sharp = 0;
    for (int number = _i; number < COURSES; number += 4) {
        CourseId id = pinned_course(number);
        int pars[SOLUTION_MAX_SHOTS + 2] = {0};
        for (int index = 0; index < GENERATED_HOLES; index++) {
            CourseHole hole;
            Solution solution = assert_pinned(&id, index, &hole);
            sharp += solution_turning(&hole.layout, solution) >= 135;
            pars[hole.par]++;
            ck_assert(index != 0 || hole.par == 2);
            ck_assert(index != GENERATED_HOLES - 1 || hole.par >= 4);
        }
        ck_assert_int_le(pars[2], 4);
    }
    ck_assert_int_ge(sharp, COURSES / 4 * GENERATED_HOLES / 3);
}
END_TEST

START_TEST(endless_holes_are_pinned)
{
    CourseId id = id_of("seed2:endless");
    for (int index = GENERATED_HOLES; index < 900; index += index < 18 ? 1 : 97) {
        CourseHole hole;
        assert_pinned(&id, index, &hole);
    }
}
END_TEST

static int place_among(const Recipe **seen, int *count, const Recipe *recipe)
{
    int place = 0;
    while (place < *count && seen[place] != recipe)
        place++;
    seen[place] = recipe;
    *count += place == *count;
    return place;
}

START_TEST(no_round_has_a_recipe_twice_and_the_pins_have_them_all)
{
    const Recipe *seen[MOST_RECIPES];
    int count = 0;
    int pinned = 0;
    for (int number = 0; number < 1000; number++) {
        CourseId id =
            number < COURSES ? pinned_course(number) : id_of(text_of("seed2:%d", number).text);
        uint64_t dealt = 0;
        for (int index = 0; index < GENERATED_HOLES; index++)
            dealt |= UINT64_C(1) << place_among(seen, &count,
                                                recipe_deal(hash_text(HASH_START, id.name),
                                                            theme_get(theme_number(&id)), index));
        ck_assert_int_eq(bit_count(dealt), GENERATED_HOLES);
        pinned = number < COURSES ? count : pinned;
    }
    ck_assert_int_eq(pinned, count);
}
END_TEST

/* Generator 3 too, since it uses the same searches. */
START_TEST(every_instruction_set_gives_the_same_holes)
{
    CourseId id = id_of(text_of("seed%d:everywhere", _i).text);
    for (int index = 0; index < GENERATED_HOLES; index += 2) {
        CourseHole best, hole;
        generator_hole(&id, index, NULL, &best);
        for (Lanes lanes = LANES_PLAIN; lanes < LANES_COUNT; lanes++) {
            if (!batch_has(lanes))
                continue;
            generator_hole(&id, index, &(Runner){.lanes = lanes}, &hole);
            ck_assert(hole_equal(&hole.layout, &best.layout));
        }
    }
}
END_TEST

START_TEST(seeds_that_friends_would_call_the_same_are)
{
    static const char *const spellings[] = {"seed2:Big Comet", "seed2: big comet  ",
                                            "seed2:big   comet", "seed2:BIG\u00a0COMET\u00a0",
                                            "seed2:big\t\u202f comet\n"};
    char title[NAME_SIZE];
    CourseId id = id_of(spellings[_i]);
    course_id_title(&id, title);
    ck_assert_str_eq(id.name, "seed2:big comet");
    ck_assert_str_eq(title, "Seed big comet #5YU");
}
END_TEST

START_TEST(other_differences_count_and_a_blank_or_long_seed_is_refused)
{
    CourseId id;
    Error error;
    ck_assert_str_eq(id_of("seed:Comet ").name, "seed:Comet ");
    ck_assert_str_eq(id_of("seed2:\u00c9toile").name, "seed2:\u00c9toile");
    ck_assert(!course_id_parse("seed2: \u00a0", 0, &id, &error));
    assert_contains(error.text, "empty");
    ck_assert_uint_eq(strlen(id_of(text_of("seed2:  %0*d ", SEED_MAX_BYTES, 7).text).name),
                      6 + SEED_MAX_BYTES);
    ck_assert(!course_id_parse(text_of("seed2:%0*d 7", SEED_MAX_BYTES, 7).text, 0, &id, &error));
    assert_contains(error.text, "longer");
}
END_TEST

START_TEST(the_daily_changes_over_once_and_each_week_has_every_theme)
{
    CourseId last = id_of("daily:2026-12-27");
    ck_assert(last.generator == 1 && theme_number(&last) < 0);
    for (Day monday = last.day + 1, end = monday + 400; monday < end; monday += 7) {
        unsigned themes = 0;
        for (Day day = monday; day < monday + 7; day++) {
            CourseId id = course_id_daily(day);
            ck_assert_int_eq(id.generator, 2);
            ck_assert_int_ne(theme_number(&id), theme_number(&last));
            themes |= 1U << theme_number(&id);
            last = id;
        }
        ck_assert_int_eq(bit_count(themes), THEMES);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, rounds_are_fair_and_bent_and_have_an_arc_and_are_pinned, 0, 4);
    tcase_add_test(tests, endless_holes_are_pinned);
    tcase_add_test(tests, no_round_has_a_recipe_twice_and_the_pins_have_them_all);
    tcase_add_loop_test(tests, every_instruction_set_gives_the_same_holes, 2, 4);
    tcase_add_loop_test(tests, seeds_that_friends_would_call_the_same_are, 0, 5);
    tcase_add_test(tests, other_differences_count_and_a_blank_or_long_seed_is_refused);
    tcase_add_test(tests, the_daily_changes_over_once_and_each_week_has_every_theme);
}
