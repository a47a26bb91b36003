/* Key maps, menus and the text prompt, without a terminal. */
#include "lib/unit.h"

#include "ui/menu.h"
#include "ui/text_prompt.h"

enum { LEFT, RIGHT, FIRE };
static const Binding bindings[] = {
    {"left", "Left h", "turn"}, {"right", "Right l", NULL}, {"fire", "Space C-f", "fire"}};
static const Keymap keys = KEYMAP("test", bindings);

static Input key(const char *name)
{
    Input input = {.kind = INPUT_KEY};
    text_format(input.key, sizeof input.key, "%s", name);
    return input;
}

static int action_of(const Settings *settings, const char *name)
{
    Input input = key(name);
    return keymap_action(&keys, settings, &input);
}

START_TEST(each_key_of_a_binding_gives_its_action)
{
    Settings usual = {0};
    ck_assert_int_eq(action_of(&usual, "Right"), RIGHT);
    ck_assert_int_eq(action_of(&usual, "l"), RIGHT);
    ck_assert_int_eq(action_of(&usual, "C-f"), FIRE);
    ck_assert_int_eq(action_of(&usual, "f"), NO_ACTION);
    ck_assert_str_eq(keymap_label(&keys, &usual, FIRE, -1).text, "Space Ctrl-f");
    ck_assert_str_eq(keymap_label(&keys, &usual, FIRE, 2).text, "");
    Buffer help = {0};
    keymap_describe(&help, &keys, &usual);
    ck_assert_str_eq(help.bytes, "← → or h l\tturn\nSpace or Ctrl-f\tfire\n");
    buffer_free(&help);
}
END_TEST

START_TEST(a_players_binding_replaces_the_usual_keys_and_wins_over_other_actions)
{
    Settings settings = {0};
    settings_bind(&settings, "test.fire", "h");
    ck_assert_int_eq(action_of(&settings, "h"), FIRE);
    ck_assert_int_eq(action_of(&settings, "Space"), NO_ACTION);
    ck_assert_str_eq(keymap_label(&keys, &settings, LEFT, -1).text, "←");
    settings_free(&settings);
}
END_TEST

START_TEST(a_binding_of_an_unknown_action_or_key_is_a_complaint)
{
    Settings settings = {0};
    settings_bind(&settings, "test.fier", "x");
    settings_bind(&settings, "test.left", "Lefft");
    keymap_check((const Keymap *[]){&keys, NULL}, &settings, "settings");
    assert_contains(settings.complaints.bytes, "'test.fier'; did you mean 'test.fire'?");
    assert_contains(settings.complaints.bytes, "unknown key 'Lefft'");
    ck_assert_int_eq(action_of(&settings, "h"), LEFT);
    settings_free(&settings);
}
END_TEST

static Menu fruit(void)
{
    Menu menu = {.area = {10, 5, 20, 4}};
    menu_add(&menu, 1, 'a', "Apple", NULL);
    menu_add(&menu, MENU_NOTHING, 0, "Berries", NULL);
    menu_add(&menu, 2, 'b', "Blueberry", NULL);
    menu_add(&menu, 3, 0, "Cranberry", NULL);
    return menu;
}

START_TEST(a_menu_wraps_round_and_passes_over_headings)
{
    static const int moves[][2] = {{MENU_DOWN, 2}, {MENU_DOWN, 3},  {MENU_DOWN, 1},
                                   {MENU_UP, 3},   {MENU_FIRST, 1}, {MENU_LAST, 3},
                                   {MENU_UP, 2},   {MENU_UP, 1},    {MENU_PAGE_DOWN, 3}};
    Menu menu = fruit();
    Input any = key("Down");
    for (int i = 0; i < COUNT(moves); i++) {
        ck_assert_int_eq(menu_input(&menu, &any, moves[i][0]), MENU_NOTHING);
        ck_assert_int_eq(menu_selected(&menu), moves[i][1]);
    }
    ck_assert_int_eq(menu_input(&menu, &any, MENU_CHOOSE), 3);
    menu_clear(&menu);
}
END_TEST

static int click(Menu *menu, int column, int row)
{
    Input input = {INPUT_MOUSE, .button = BUTTON_LEFT, .column = column, .row = row};
    return menu_input(menu, &input, NO_ACTION);
}

START_TEST(a_letter_or_a_click_chooses_an_item)
{
    Menu menu = fruit();
    Input letter = key("b"), other = key("z");
    ck_assert_int_eq(menu_input(&menu, &letter, NO_ACTION), 2);
    ck_assert_int_eq(menu_input(&menu, &other, NO_ACTION), MENU_NOTHING);
    ck_assert_int_eq(click(&menu, 10, 8), 3);
    ck_assert_int_eq(click(&menu, 10, 6), MENU_NOTHING);
    ck_assert_int_eq(click(&menu, 9, 5), MENU_NOTHING);
    menu_clear(&menu);
}
END_TEST

static TextPromptState press(TextPrompt *prompt, const char *name)
{
    Input input = key(name);
    return text_prompt_input(prompt, &input);
}

static TextPromptState paste(TextPrompt *prompt, uint32_t code)
{
    return text_prompt_input(prompt, &(Input){INPUT_PASTE, .code = code});
}

START_TEST(the_prompt_edits_whole_characters)
{
    static const char *const edits[][2] = {
        {"Left", "aé星z"},    {"Backspace", "aéz"}, {"Home", "aéz"},
        {"Backspace", "aéz"}, {"Right", "aéz"},     {"Delete", "az"},
        {"C-u", "z"},         {"End", "z"},         {"Delete", "z"}};
    TextPrompt prompt = {0};
    text_prompt_set(&prompt, "aé星z");
    for (int i = 0; i < COUNT(edits); i++) {
        ck_assert_int_eq(press(&prompt, edits[i][0]), TEXT_PROMPT_TYPING);
        ck_assert_str_eq(prompt.text, edits[i][1]);
    }
    ck_assert_int_eq(press(&prompt, "Enter"), TEXT_PROMPT_ACCEPTED);
    ck_assert_int_eq(press(&prompt, "Escape"), TEXT_PROMPT_CANCELLED);
}
END_TEST

START_TEST(a_paste_accepts_nothing_and_never_overfills_the_prompt)
{
    TextPrompt prompt = {0};
    for (const char *at = "a\tb\n\033c"; *at; at++)
        ck_assert_int_eq(paste(&prompt, (uint32_t)*at), TEXT_PROMPT_TYPING);
    ck_assert_str_eq(prompt.text, "a bc");
    for (int i = 0; i < TEXT_PROMPT_SIZE; i++)
        paste(&prompt, U'星');
    ck_assert_uint_eq(strlen(prompt.text), 4 + (TEXT_PROMPT_SIZE - 5) / 3 * 3);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, each_key_of_a_binding_gives_its_action);
    tcase_add_test(tests, a_players_binding_replaces_the_usual_keys_and_wins_over_other_actions);
    tcase_add_test(tests, a_binding_of_an_unknown_action_or_key_is_a_complaint);
    tcase_add_test(tests, a_menu_wraps_round_and_passes_over_headings);
    tcase_add_test(tests, a_letter_or_a_click_chooses_an_item);
    tcase_add_test(tests, the_prompt_edits_whole_characters);
    tcase_add_test(tests, a_paste_accepts_nothing_and_never_overfills_the_prompt);
}
