/* The text mode's sentences, and how it reads a command. */
#include "lib/unit.h"

#include "text/console.h"
#include "text/narrate.h"

START_TEST(a_command_is_a_whole_word_in_any_case)
{
    ck_assert_str_eq(console_word("Watch   Ada L", "watch"), "Ada L");
    ck_assert_str_eq(console_word("WATCH", "watch"), "");
    ck_assert_ptr_null(console_word("watcher", "watch"));
    ck_assert_ptr_null(console_word("wat", "watch"));
}
END_TEST

START_TEST(the_view_gives_each_objects_distance_and_angle)
{
    Hole hole = unit_hole("tee 50 100\nblackhole 50 60\nplanet 80 140 6\n");
    Buffer said = {0};
    narrate_view(&said, &hole, lie_tee(&hole));
    assert_contains(said.bytes, "You are at 50.0 100.0.\n");
    assert_contains(said.bytes, "The black hole is at 50.0 60.0, 40 away at angle 0.\n");
    /* It is 30 across and 40 down, and atan(3/4) is 37 degrees. */
    assert_contains(said.bytes, "Planet 1, radius 6, is at 80.0 140.0, 50 away at angle 143.\n");
    buffer_free(&said);
}
END_TEST

START_TEST(the_black_hole_is_shut_until_its_beacon_is_lit)
{
    Hole hole = unit_hole("tee 50 100\nblackhole 50 60\n");
    hole.beacons[hole.beacon_count++] = vec(20, 100);
    Lie lie = lie_tee(&hole);
    Buffer said = {0};
    narrate_view(&said, &hole, lie);
    assert_contains(said.bytes, "The black hole, shut until every beacon is lit, is at");
    assert_contains(said.bytes, "Beacon 1, dark, is at 20.0 100.0, 30 away at angle 270");
    buffer_clear(&said);
    lie.lit = 1;
    narrate_view(&said, &hole, lie);
    assert_contains(said.bytes, "The black hole is at");
    assert_contains(said.bytes, "Beacon 1, lit,");
    buffer_free(&said);
}
END_TEST

START_TEST(a_shot_is_told_by_how_it_ended)
{
    static const struct {
        Shot shot;
        const char *words;
    } shots[] = {{{0, 100, 0}, "0.0,100: sunk"},
                 {{1800, 60, 0}, "180.0,60: landed on planet 1"},
                 {{900, 100, 0}, "90.0,100: lost"}};
    static ShotResult result;
    Hole hole = unit_hole("tee 50 100\nblackhole 50 60\nplanet 50 130 6\n");
    Buffer said = {0};
    result_fly(&result, &hole, lie_tee(&hole), shots[_i].shot, 0);
    narrate_shot(&said, &hole, &result);
    assert_contains(said.bytes, shots[_i].words);
    buffer_free(&said);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_command_is_a_whole_word_in_any_case);
    tcase_add_test(tests, the_view_gives_each_objects_distance_and_angle);
    tcase_add_test(tests, the_black_hole_is_shut_until_its_beacon_is_lit);
    tcase_add_loop_test(tests, a_shot_is_told_by_how_it_ended, 0, 3);
}
