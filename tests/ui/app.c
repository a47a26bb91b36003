/* The stack of screens, and the clock that they share. */
#include "ui/app.h"

#include "lib/unit.h"

static const ScreenKind title = {.name = "title"}, menu = {.name = "menu"},
                        golf = {"golf", .role = "round"}, replay = {"replay", .role = "round"};
static Profile profile;
static Events events;
static App app = {&profile, .events = &events};

static Screen *push(const ScreenKind *kind)
{
    return app_push(&app, kind, sizeof(Screen));
}

/* From the top down. */
static void assert_stack(const char *wanted)
{
    Buffer names = {0};
    for (const Screen *screen = app.top; screen; screen = screen->below)
        buffer_printf(&names, "%s%s", names.size ? " " : "", screen->kind->name);
    ck_assert_str_eq(buffer_string(&names), wanted);
    buffer_free(&names);
}

START_TEST(closing_a_screen_closes_those_above_it_and_only_once)
{
    push(&title);
    Screen *round = push(&golf);
    Screen *above = push(&menu);
    assert_stack("menu golf title");
    app_close(round);
    assert_stack("title");
    push(&replay);
    app_close(above);
    assert_stack("replay title");
}
END_TEST

START_TEST(a_screen_replaces_the_one_that_has_its_role)
{
    push(&title);
    push(&golf);
    push(&menu);
    push(&replay);
    assert_stack("replay title");
    push(&title);
    assert_stack("title");
}
END_TEST

START_TEST(lines_for_the_scrollback_are_left_once)
{
    app_leave_lines(&app, "one\n");
    app_leave_lines(&app, "two\n");
    app_leave_lines(&app, "one\n");
    ck_assert_str_eq(app.parting.bytes, "one\n\ntwo\n");
}
END_TEST

START_TEST(a_manual_clock_moves_the_time_and_the_date_together)
{
    clock_make_manual(&profile.clock);
    ck_assert(clock_set(&profile.clock, "2027-01-20T23:59", &(Error){""}));
    Micros start = app_now(&app);
    profile.clock.manual += 60 * SECOND - 1;
    ck_assert_int_eq(app_now(&app) - start, 60 * SECOND - 1);
    ck_assert_str_eq(day_text(app_today(&app)).text, "2027-01-20");
    profile.clock.manual++;
    ck_assert_str_eq(day_text(app_today(&app)).text, "2027-01-21");
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, closing_a_screen_closes_those_above_it_and_only_once);
    tcase_add_test(tests, a_screen_replaces_the_one_that_has_its_role);
    tcase_add_test(tests, lines_for_the_scrollback_are_left_once);
    tcase_add_test(tests, a_manual_clock_moves_the_time_and_the_date_together);
}
