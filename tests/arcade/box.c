/* The rules of a shared box: names, the league's tables, limits and keys. */
#include "lib/unit.h"

#include <stdio.h>
#include <stdlib.h>

#include "arcade/keys.h"
#include "arcade/league.h"
#include "arcade/limits.h"
#include "arcade/names.h"
#include "formats/course_file.h"
#include "player/game.h"

static Profile box;
static Error error;

static void open_box(void)
{
    char directory[] = "box-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(directory));
    ck_assert_msg(profile_open_hosted(&box, directory, "ada", &error), "%s", error.text);
    clock_make_manual(&box.clock);
    box.key = "first";
}

START_TEST(a_name_is_plain_and_none_of_the_games_own)
{
    static const char *const refused[][2] = {{"x", "2 to 16"},
                                             {"abcdefghijklmnopq", "2 to 16"},
                                             {"../up", "only the letters"},
                                             {"аda", "only the letters"},
                                             {"9lives", "begins with a letter"},
                                             {"a--b", "after each '-'"},
                                             {"ada.", "after each '.'"},
                                             {"Adm1n", "'admin'"}};
    ck_assert(names_is_valid("Ada L-2", &error) && names_is_valid("abcdefghijklmnop", &error));
    for (int i = 0; i < COUNT(refused); i++) {
        ck_assert_msg(!names_is_valid(refused[i][0], &error), "%s", refused[i][0]);
        assert_contains(error.text, refused[i][1]);
    }
}
END_TEST

START_TEST(a_name_looks_like_no_other)
{
    static const char *const refused[][2] = {{"Bill", "'Bill' is taken"},
                                             {"B1lI", "like 'Bill'"},
                                             {"b.i-l_l", "like 'Bill'"},
                                             {"rn0", "like 'mo'"},
                                             {"bera", "like 'Вera'"}};
    NameList taken = {(char *[]){"Bill", "mo", "Вera"}, 3};
    for (int i = 0; i < COUNT(refused); i++) {
        ck_assert_msg(!names_is_free(refused[i][0], &taken, NULL, &error), "%s", refused[i][0]);
        assert_contains(error.text, refused[i][1]);
    }
    ck_assert(names_is_free("Billy", &taken, NULL, &error));
    ck_assert(names_is_free("bill", &taken, "Bill", &error));
}
END_TEST

static void assert_span(Span span, Date date, const char *first, const char *last)
{
    League league = league_around(span, day_of(date));
    ck_assert_str_eq(day_text(league.first).text, first);
    ck_assert_str_eq(day_text(league.last).text, last);
}

START_TEST(a_week_begins_on_monday_and_a_month_has_all_its_days)
{
    assert_span(SPAN_WEEK, (Date){2027, 1, 3}, "2026-12-28", "2027-01-03");
    assert_span(SPAN_WEEK, (Date){2027, 1, 4}, "2027-01-04", "2027-01-10");
    assert_span(SPAN_MONTH, (Date){2028, 2, 10}, "2028-02-01", "2028-02-29");
    assert_span(SPAN_MONTH, (Date){2027, 12, 31}, "2027-12-01", "2027-12-31");
}
END_TEST

START_TEST(a_hole_earns_two_credits_for_par_and_never_fewer_than_none)
{
    BoardEntry entry = {.length = 5, .pars = {3, 3, 3, 3, 3}, .holes = {1, 3, 4, 5, 8}};
    ck_assert_int_eq(league_credits(&entry), 4 + 2 + 1 + 0 + 0);
    ck_assert_str_eq(league_average(&(LeagueRow){.rounds = 2, .over = -5}).text, "-2.5");
}
END_TEST

START_TEST(limits_come_from_the_good_lines_and_otherwise_from_the_way_in)
{
    open_box();
    FILE *file = fopen(path_format("%s/limits", box.host.text).text, "w");
    fputs("sessions 0\nsessions-per-player 0\nmegabytes-per-player unlimited\n", file);
    fclose(file);
    Buffer faults = {0};
    Limits limits = limits_load(&box, &faults);
    ck_assert_int_eq(limits.most[LIMIT_SESSIONS], 0);
    ck_assert_int_eq(limits.most[LIMIT_OWN_SESSIONS], 4);
    ck_assert_int_eq(limits.most[LIMIT_NEWCOMERS], 250);
    ck_assert_int_eq(limits.most[LIMIT_DISK], NO_LIMIT);
    assert_contains(buffer_string(&faults), "limits:2: ");
    buffer_free(&faults);
    box.key = NULL;
    limits = limits_load(&box, &faults);
    buffer_free(&faults);
    ck_assert_int_eq(limits.most[LIMIT_SESSIONS], 0);
    ck_assert_int_eq(limits.most[LIMIT_OWN_SESSIONS], NO_LIMIT);
}
END_TEST

static void assert_owner(const char *key, const char *wanted)
{
    char player[PLAYER_NAME_SIZE];
    ck_assert(keys_find(&box, key, player, &error));
    ck_assert_str_eq(player, wanted);
}

static void transfer(const char *player, const char *new_owner)
{
    Change change = change_begin(&box, &error);
    keys_transfer(&change, player, new_owner);
    ck_assert(change_end(&change, true));
}

START_TEST(keys_are_handed_over_or_taken_away_one_player_at_a_time)
{
    open_box();
    Change change = change_begin(&box, &error);
    keys_assign(&change, "a/1", "ada");
    keys_assign(&change, "b", "bob");
    ck_assert(change_end(&change, true));
    assert_owner("a/1", "ada");
    assert_owner("c", "");
    transfer("ada", "eve");
    assert_owner("a/1", "eve");
    transfer("eve", NULL);
    assert_owner("a/1", "");
    assert_owner("b", "bob");
}
END_TEST

static Text new_link_digits(void)
{
    Text number;
    ck_assert_msg(keys_offer_link(&box, &number, &error), "%s", error.text);
    return text_of("%.4s%.4s%.4s", number.text, number.text + 5, number.text + 10);
}

START_TEST(only_the_newest_link_number_works_once_and_for_ten_minutes)
{
    char player[PLAYER_NAME_SIZE];
    open_box();
    Text replaced = new_link_digits();
    Text digits = new_link_digits();
    box.clock.manual += SECOND * 60 * 10;
    ck_assert(!keys_link(&box, replaced.text, player, &error));
    ck_assert(keys_link(&box, digits.text, player, &error));
    ck_assert_str_eq(player, "ada");
    box.key = "second";
    ck_assert(!keys_link(&box, digits.text, player, &error));
    digits = new_link_digits();
    box.clock.manual += SECOND * 60 * 11;
    ck_assert(!keys_link(&box, digits.text, player, &error));
}
END_TEST

START_TEST(a_pasted_course_can_be_practised_but_gets_no_help)
{
    const char text[] = "slingstar course 1\nhole\npar 2\ntee 20 50\nblackhole 40 50\n";
    Settings easy = {.value[SETTING_PREVIEW] = PREVIEW_EASY};
    Course course;
    open_box();
    ck_assert(course_file_parse(&course, "test", text, sizeof text - 1, &error));
    Game *game = game_open(&box, &(GameRequest){.draft = &course}, &error);
    ck_assert_msg(game, "%s", error.text);
    ck_assert_int_eq(game_move(game, (Move){.kind = MOVE_HINT}, &error), MOVE_REFUSED);
    ck_assert_int_eq(game_see_map(game, &error), MOVE_REFUSED);
    ck_assert_int_eq(game_shoot(game, &easy, (Shot){90 * SHOT_DEGREE, .power = 30}, &error),
                     MOVE_MADE);
    ck_assert(game_round(game)->hole_over && !game_round(game)->help_used);
    ck_assert_int_eq(game_see_map(game, &error), MOVE_REFUSED);
    ck_assert(!game_may_see_line(game, &error));
    assert_contains(error.text, "no help on a pasted course");
    ck_assert(game_allows(game, game_plain_move(game, MOVE_RETRY), &error));
    Game *again = game_practise_hole(game, &error);
    ck_assert(again && !game_gives_help(again, &error));
    game_close(again);
    game_close(game);
    course_free(&course);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, a_name_is_plain_and_none_of_the_games_own);
    tcase_add_test(tests, a_name_looks_like_no_other);
    tcase_add_test(tests, a_week_begins_on_monday_and_a_month_has_all_its_days);
    tcase_add_test(tests, a_hole_earns_two_credits_for_par_and_never_fewer_than_none);
    tcase_add_test(tests, limits_come_from_the_good_lines_and_otherwise_from_the_way_in);
    tcase_add_test(tests, keys_are_handed_over_or_taken_away_one_player_at_a_time);
    tcase_add_test(tests, a_pasted_course_can_be_practised_but_gets_no_help);
    tcase_add_test(tests, only_the_newest_link_number_works_once_and_for_ten_minutes);
}
