#include "screens/editor/editor_actions.h"

#include <string.h>

#include "screens/editor/editor_code.h"
#include "screens/editor/editor_file.h"
#include "screens/editor/editor_holes.h"
#include "screens/editor/editor_keys.h"
#include "screens/editor/editor_parts.h"
#include "screens/editor/editor_prompts.h"
#include "screens/editor/overview.h"
#include "screens/golf/golf.h"
#include "ui/menu.h"
#include "ui/pager.h"

#define BIG_MOVE_STEPS 10

/* Items that have no key of their own. */
enum { RESUME = EDIT_ACTIONS, SAVE_AS, SHARE, HELP, LEAVE };

static void choose(void *context, int id)
{
    Editor *editor = context;
    if (id < EDIT_ACTIONS)
        editor_act(editor, id);
    else if (id == SAVE_AS)
        editor_save_as(editor);
    else if (id == SHARE)
        editor_share_code(editor);
    else if (id == HELP)
        help_toggle(editor->screen.app);
    else if (id == LEAVE)
        editor_leave(editor, LEAVING);
}

/* The item shows the action's own key, and answers to it if a menu can. */
static void add_action(Menu *menu, const Editor *editor, int action, const char *label)
{
    Text key = editor_key_label(editor->screen.app, action);
    bool letter = strlen(key.text) == 1;
    menu_add(menu, action, (char)(letter ? key.text[0] : 0), label, letter ? NULL : key.text);
}

static void main_menu(Editor *editor)
{
    Menu menu = {0};
    menu_add(&menu, RESUME, 0, "Resume", NULL);
    add_action(&menu, editor, EDIT_CHANGE,
               editor->handle == NO_HANDLE ? "Add here" : "Change this");
    add_action(&menu, editor, EDIT_UNDO, "Undo");
    add_action(&menu, editor, EDIT_REDO, "Redo");
    add_action(&menu, editor, EDIT_TEST, "Test play");
    add_action(&menu, editor, EDIT_MAP, "Shot map");
    add_action(&menu, editor, EDIT_DETAILS, "Names, par, mulligans");
    add_action(&menu, editor, EDIT_NEW_HOLE, "Add a hole");
    menu_add(&menu, EDIT_OVERVIEW, 'o', "Overview of the holes", NULL);
    add_action(&menu, editor, EDIT_SAVE, "Save");
    menu_add(&menu, SAVE_AS, 'w', "Save as", NULL);
    menu_add(&menu, SHARE, 'c', "Share as a code", NULL);
    menu_add(&menu, HELP, '?', "Help", NULL);
    menu_add(&menu, LEAVE, 'x', "Leave", NULL);
    menu_add(&menu, EDIT_QUIT, 'q', "Quit", NULL);
    menu_open(editor->screen.app, "Menu", NULL, &menu, choose, editor);
}

static void add_planet_actions(Menu *menu, const Editor *editor, const Planet *planet)
{
    add_action(menu, editor, EDIT_INVERT, planet->repulsor ? "Make it pull" : "Make it push");
    add_action(menu, editor, EDIT_ORBIT, planet_moves(planet) ? "Stand still" : "Orbit");
    if (!planet_moves(planet))
        return;
    add_action(menu, editor, EDIT_WIDER, "Wider orbit");
    add_action(menu, editor, EDIT_TIGHTER, "Tighter orbit");
    add_action(menu, editor, EDIT_FASTER, "Faster");
    add_action(menu, editor, EDIT_SLOWER, "Slower");
    add_action(menu, editor, EDIT_START_ON, "Start further on");
    add_action(menu, editor, EDIT_START_BACK, "Start further back");
    add_action(menu, editor, EDIT_REVERSE, "The other way round");
    add_action(menu, editor, EDIT_RUN, editor->orbits_run ? "Stop the orbits" : "Run the orbits");
}

static void change_menu(Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    int planet = handle_planet(layout, editor->handle);
    bool belt = handle_is(layout, editor->handle, OBJECT_BELT);
    Menu menu = {0};
    add_action(&menu, editor, EDIT_GRAB, "Move");
    if (handle_type(layout, editor->handle)->ends > 1)
        add_action(&menu, editor, EDIT_GRAB_WHOLE, "Move both ends");
    if (belt || planet != NO_BODY || handle_is(layout, editor->handle, OBJECT_NEBULA)) {
        add_action(&menu, editor, EDIT_LARGER, belt ? "Bend it one way" : "Larger");
        add_action(&menu, editor, EDIT_SMALLER, belt ? "Bend it the other way" : "Smaller");
    }
    if (planet != NO_BODY)
        add_planet_actions(&menu, editor, &layout->planets[planet]);
    add_action(&menu, editor, EDIT_TYPE, "Type its numbers");
    if (handle_type(layout, editor->handle)->most > 1)
        add_action(&menu, editor, EDIT_DELETE, "Delete");
    menu_open(editor->screen.app, "Change", NULL, &menu, choose, editor);
}

static void test_play(Editor *editor)
{
    CourseHole hole = editor->hole;
    Course course = {.name = "Test play", .mulligans = editor->mulligans};
    Analysis analysis = editor_analysis(editor);
    hole.par = analysis_par(&analysis, &hole);
    course_put(&course, 0, &hole);
    golf_request(editor->screen.app,
                 (GameRequest){.draft = &course, .testing = true, .hole = editor->index + 1});
    course_free(&course);
}

static void show_map(Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    Solution best = editor_analysis(editor).solution;
    Lie tee = lie_tee(layout);
    Shot aim = best.count ? best.shots[0] : search_straight_shot(layout, tee);
    map_open(editor->screen.app, layout, 0, tee, aim, NULL, NULL);
}

/* Test play needs a par, and under `instant` the map must not depend on the solver's speed. */
static void test_or_show_map(Editor *editor, int action)
{
    if ((action == EDIT_TEST ? !editor->hole.par : editor->screen.app->instant) &&
        !editor_analysis(editor).solved)
        editor->pending_action = action;
    else
        (action == EDIT_TEST ? test_play : show_map)(editor);
}

static void open_menu_at_cursor(Editor *editor)
{
    if (editor->handle == NO_HANDLE)
        editor_ask_for_part(editor);
    else
        change_menu(editor);
}

static void grab(Editor *editor)
{
    if (editor->holding)
        editor_put_down(editor);
    else if (editor->handle != NO_HANDLE)
        editor_pick_up(editor);
    else
        editor_ask_for_part(editor);
}

/* These actions leave a held handle in hand. False if it is none of them. */
static bool act_on_held(Editor *editor, int action)
{
    if (action <= EDIT_DOWN)
        editor_move_cursor(editor, action);
    else if (action <= EDIT_BIG_DOWN)
        for (int i = 0; i < BIG_MOVE_STEPS; i++)
            editor_move_cursor(editor, EDIT_LEFT + action - EDIT_BIG_LEFT);
    else if (action == EDIT_SMALLER || action == EDIT_LARGER)
        editor_resize(editor, action);
    else if ((action >= EDIT_TIGHTER && action <= EDIT_START_ON) ||
             (action >= EDIT_ORBIT && action <= EDIT_INVERT))
        editor_adjust_planet(editor, action);
    else if (action == EDIT_HANDLE_BEFORE || action == EDIT_HANDLE_AFTER)
        editor_next_handle(editor, action == EDIT_HANDLE_AFTER ? 1 : -1);
    else if (action == EDIT_GRAB)
        grab(editor);
    else if (action == EDIT_GRAB_WHOLE)
        editor_toggle_both_ends(editor);
    else if (action == EDIT_FINE)
        editor_next_step_size(editor);
    else if (action == EDIT_DELETE)
        editor_delete_part(editor);
    else if (action == EDIT_RUN)
        editor_toggle_orbits(editor);
    else if ((action == EDIT_MENU || action == EDIT_UNDO) && editor->holding)
        editor_put_back(editor);
    else
        return false;
    return true;
}

void editor_act(Editor *editor, int action)
{
    static const ObjectKind added[] = {
        [EDIT_PLANET] = OBJECT_PLANET,     [EDIT_REPULSOR] = OBJECT_PLANET,
        [EDIT_WORMHOLE] = OBJECT_WORMHOLE, [EDIT_BELT] = OBJECT_BELT,
        [EDIT_NEBULA] = OBJECT_NEBULA,     [EDIT_BEACON] = OBJECT_BEACON};
    if (act_on_held(editor, action))
        return;
    editor_let_go(editor);
    if (editor_action_adds_a_part(action))
        editor_add(editor, added[action], action == EDIT_REPULSOR);
    else if (action == EDIT_HOLE_BEFORE || action == EDIT_HOLE_AFTER)
        editor_next_hole(editor, action == EDIT_HOLE_AFTER ? 1 : -1);
    else if (action == EDIT_UNDO || action == EDIT_REDO)
        editor_undo_or_redo(editor, action == EDIT_REDO ? 1 : -1);
    else if (action == EDIT_CHANGE)
        open_menu_at_cursor(editor);
    else if (action == EDIT_TYPE)
        editor_ask_for_numbers(editor);
    else if (action == EDIT_NEW_HOLE)
        editor_offer_holes(editor);
    else if (action == EDIT_DETAILS)
        editor_ask_for_details(editor);
    else if (action == EDIT_TEST || action == EDIT_MAP)
        test_or_show_map(editor, action);
    else if (action == EDIT_SAVE)
        editor_save(editor);
    else if (action == EDIT_OVERVIEW)
        overview_open(editor);
    else if (action == EDIT_MENU)
        main_menu(editor);
    else if (action == EDIT_QUIT)
        editor_leave(editor, QUITTING);
}
