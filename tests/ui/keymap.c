/* A player's own binding wins over a default one, whichever key map either is in. */
#include "lib/unit.h"

#include "ui/keymap.h"

enum { HELP, QUIT_ANYWHERE };
enum { FIRE, JUMP, QUIT };

static const Binding all_rows[] = {{"help", "?", ""}, {"quit", "q", ""}};
static const Binding game_rows[] = {{"fire", "f Space", ""}, {"jump", "j", ""}, {"quit", "q", ""}};
static const Keymap all = KEYMAP("all", all_rows);
static const Keymap game = KEYMAP("game", game_rows);

static int action_for(const Keymap *map, const Settings *settings, const char *key)
{
    Input input = {.kind = INPUT_KEY};
    text_format(input.key, sizeof input.key, "%s", key);
    return keymap_action(map, settings, &input);
}

START_TEST(an_own_key_is_taken_from_a_default_of_the_same_map)
{
    Settings settings = {0};
    settings_bind(&settings, "game.jump", "f");
    ck_assert_int_eq(action_for(&game, &settings, "f"), JUMP);
    ck_assert_int_eq(action_for(&game, &settings, "j"), NO_ACTION);
    ck_assert_str_eq(keymap_label(&game, &settings, FIRE, -1).text, "Space");
    settings_free(&settings);
}
END_TEST

START_TEST(an_own_key_for_every_screen_is_taken_from_the_defaults_of_a_screen)
{
    Settings settings = {0};
    settings_bind(&settings, "all.help", "f");
    ck_assert_int_eq(action_for(&game, &settings, "f"), NO_ACTION);
    ck_assert_int_eq(action_for(&all, &settings, "f"), HELP);
    ck_assert_str_eq(keymap_label(&game, &settings, FIRE, -1).text, "Space");
    settings_bind(&settings, "game.jump", "f");
    ck_assert_int_eq(action_for(&game, &settings, "f"), JUMP);
    settings_bind(&settings, "game.jump", NULL);
    settings_bind(&settings, "all.help", NULL);
    ck_assert_int_eq(action_for(&game, &settings, "f"), FIRE);
    settings_free(&settings);
}
END_TEST

START_TEST(a_screen_that_has_its_own_way_to_quit_gets_every_key_that_quits)
{
    Settings settings = {0};
    settings_bind(&settings, "all.quit", "q j");
    ck_assert_int_eq(action_for(&game, &settings, "q"), QUIT);
    ck_assert_int_eq(action_for(&game, &settings, "j"), QUIT);
    ck_assert_int_eq(action_for(&all, &settings, "j"), QUIT_ANYWHERE);
    settings_free(&settings);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, an_own_key_is_taken_from_a_default_of_the_same_map);
    tcase_add_test(tests, an_own_key_for_every_screen_is_taken_from_the_defaults_of_a_screen);
    tcase_add_test(tests, a_screen_that_has_its_own_way_to_quit_gets_every_key_that_quits);
}
