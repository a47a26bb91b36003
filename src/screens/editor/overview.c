#include "screens/editor/overview.h"

#include "screens/editor/editor_file.h"
#include "screens/editor/editor_holes.h"
#include "screens/editor/editor_keys.h"
#include "screens/editor/editor_parts.h"
#include "screens/editor/overview_paint.h"
#include "ui/buttons.h"

#define ALL_BUTTONS_COLUMNS 60

enum { OPEN, NEW, MOVE, DELETE, UNDO, REDO, SAVE, EARLIER, LATER, COMMANDS };

/* The first of these are buttons, as many as there is room for. */
static const struct {
    char key;
    const char *label, *brief;
} commands[COMMANDS] = {
    {'o', "Open", "Open"}, {'n', "New hole", "New"}, {'m', "Move", "Move"}, {'x', "Delete", "Del"},
    {'u', "Undo", "Undo"}, {'y', "Redo", "Redo"},    {'s', "Save", "Save"}, {.key = 'e'},
    {.key = 'a'}};

static const char about[] =
    "# The overview\n"
    "Each hole has its par, how hard it is, and the strokes that a middling bot takes on it.\n"
    "o\topen the hole; so does a click on the one that is chosen\n"
    "n\tadd a hole after it\n"
    "m\tpick it up, to move it with the arrows; or drag it\n"
    "e a\tmove it one place earlier, or later\n"
    "x\tdelete it\n"
    "u y\tundo, and redo\n"
    "s\tsave\n";

static int last_hole(const Overview *overview)
{
    return overview->editor->file.draft.count - 1;
}

/* The chosen hole comes first, then those in sight, then the next page. The rest wait until they
 * are near. */
static void update_analysis(Overview *overview)
{
    Editor *editor = overview->editor;
    if (analyst_collect(&editor->analyst))
        app_redraw(overview->screen.app);
    overview_lay_out(overview);
    if (analyst_request(&editor->analyst, &editor->hole.layout))
        return;
    int first = overview->top * overview->across;
    int last = int_min(first + 2 * overview->across * overview->down - 1, last_hole(overview));
    for (int i = first; i <= last; i++) {
        CourseHole hole;
        draft_get(&editor->file.draft, i, &hole);
        if (analyst_request(&editor->analyst, &hole.layout))
            return;
    }
}

static void wake(Screen *screen)
{
    editor_write_recovery(((Overview *)screen)->editor);
    update_analysis((Overview *)screen);
}

static void show_message(Overview *overview, Text message)
{
    overview->message = message;
    app_announce(overview->screen.app, message.text);
}

static void go_to(Overview *overview, int place)
{
    place = int_clamp(place, 0, last_hole(overview));
    if (place == overview_cursor(overview))
        return;
    if (overview->moving_to == NO_PLACE)
        editor_show(overview->editor, place);
    else
        overview->moving_to = place;
    app_redraw(overview->screen.app);
}

/* Off the top or the foot of the course, it stays in its column. */
static void go_down(Overview *overview, int rows)
{
    int across = overview->across;
    int cursor = overview_cursor(overview);
    int row = int_clamp(cursor / across + rows, 0, last_hole(overview) / across);
    go_to(overview, row * across + cursor % across);
}

static void scroll(Overview *overview, int rows)
{
    overview->top += rows;
    go_down(overview, rows);
    app_redraw(overview->screen.app);
}

static void put_down(Overview *overview, bool there)
{
    int to = overview->moving_to;
    overview->moving_to = NO_PLACE;
    overview->pressed = false;
    if (there && to != NO_PLACE)
        show_message(overview, editor_move_hole(overview->editor, to));
    app_redraw(overview->screen.app);
}

static void run_command(Overview *overview, int command)
{
    Editor *editor = overview->editor;
    bool carrying = overview->moving_to != NO_PLACE;
    put_down(overview, command != UNDO);
    if (carrying && (command == OPEN || command == MOVE || command == UNDO))
        return;
    int beside = editor->index + (command == LATER ? 1 : -1);
    if (command == OPEN)
        app_close(&overview->screen);
    else if (command == NEW)
        editor_offer_holes(editor);
    else if (command == MOVE && last_hole(overview) == 0)
        show_message(overview, text_of("This is the only hole."));
    else if (command == MOVE)
        overview->moving_to = editor->index;
    else if (command == DELETE)
        show_message(overview, editor_delete_hole(editor));
    else if (command == EARLIER || command == LATER)
        show_message(overview, editor_move_hole(editor, int_clamp(beside, 0, last_hole(overview))));
    else if (command == UNDO || command == REDO)
        editor_undo_or_redo(editor, command == REDO ? 1 : -1);
    else
        editor_save(editor);
}

static void press(Overview *overview, const Input *input, int place)
{
    int command = buttons_input(&overview->buttons, input, NO_ACTION);
    if (command != MENU_NOTHING) {
        run_command(overview, command);
    } else if (place != NO_PLACE &&
               (place <= last_hole(overview) || overview->moving_to != NO_PLACE)) {
        overview->pressed = true;
        overview->opens = place == overview->editor->index;
        go_to(overview, place);
    }
}

/* A card that is dragged above or below the others scrolls them. */
static void drag(Overview *overview, const Input *input, int place)
{
    Rect room = overview->room;
    int beyond = (input->row >= room.row + room.rows) - (input->row < room.row);
    if (overview->moving_to == NO_PLACE &&
        (beyond || (place != NO_PLACE && place != overview->editor->index)))
        overview->moving_to = overview->editor->index;
    if (place != NO_PLACE)
        go_to(overview, place);
    else if (input->phase != PHASE_RELEASE)
        go_down(overview, beyond);
    if (input->phase != PHASE_RELEASE)
        return;
    bool opens = overview->opens && overview->moving_to == NO_PLACE;
    put_down(overview, true);
    if (opens)
        app_close(&overview->screen);
}

static void use_mouse(Overview *overview, const Input *input)
{
    int place = overview_place_at(overview, input->column, input->row);
    if (input->button == WHEEL_UP || input->button == WHEEL_DOWN) {
        scroll(overview, input->button == WHEEL_UP ? -1 : 1);
    } else if (input_is_click(input)) {
        press(overview, input, place);
    } else if (overview->pressed && input->phase != PHASE_PRESS) {
        drag(overview, input, place);
    }
}

/* Some of the editor's actions work here too. COMMANDS for any other. */
static int editor_command(const Settings *settings, const Input *input)
{
    int action = keymap_action(&editor_keys, settings, input);
    return action == EDIT_OVERVIEW ? OPEN
           : action == EDIT_DELETE ? DELETE
           : action == EDIT_SAVE   ? SAVE
                                   : COMMANDS;
}

/* COMMANDS for none. A key that the player has bound in the editor wins over the defaults here. */
static int command_of(const Settings *settings, const Input *input, int action)
{
    int shared = editor_command(settings, input);
    if (shared < COMMANDS && keymap_is_own(&editor_keys, settings, input) &&
        !keymap_is_own(&menu_keys, settings, input))
        return shared;
    if (action != NO_ACTION)
        return COMMANDS;
    for (int command = 0; command < COMMANDS; command++)
        if (input->key[0] == commands[command].key && !input->key[1])
            return command;
    return shared;
}

static void use_key(Overview *overview, const Input *input, int action)
{
    int command = command_of(overview->screen.app->settings, input, action);
    if (command < COMMANDS)
        run_command(overview, command);
    else if (action == MENU_LEFT || action == MENU_RIGHT)
        go_to(overview, overview_cursor(overview) + (action == MENU_LEFT ? -1 : 1));
    else if (action == MENU_UP || action == MENU_DOWN)
        go_down(overview, action == MENU_UP ? -1 : 1);
    else if (action == MENU_PAGE_UP || action == MENU_PAGE_DOWN)
        scroll(overview, action == MENU_PAGE_UP ? -overview->down : overview->down);
    else if (action == MENU_FIRST || action == MENU_LAST)
        go_to(overview, action == MENU_FIRST ? 0 : last_hole(overview));
    else if (action == MENU_BACK && overview->moving_to != NO_PLACE)
        put_down(overview, false);
    else if (action != NO_ACTION)
        run_command(overview, OPEN);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Overview *overview = (Overview *)screen;
    overview_lay_out(overview);
    if (input->phase == PHASE_PRESS)
        *overview->message.text = '\0';
    if (input->kind == INPUT_MOUSE)
        use_mouse(overview, input);
    else if (input->kind == INPUT_KEY)
        use_key(overview, input, action);
    if (screen->app->top == screen)
        wake(screen);
    return true;
}

/* The pointer is on the button that Enter presses. */
static void draw(Screen *screen, Surface *surface)
{
    Overview *overview = (Overview *)screen;
    Menu *buttons = &overview->buttons;
    menu_clear(buttons);
    for (int i = 0; i <= (surface->columns >= ALL_BUTTONS_COLUMNS ? SAVE : UNDO); i++)
        menu_add(buttons, i, commands[i].key, commands[i].label, commands[i].brief);
    menu_select(buttons, overview->moving_to == NO_PLACE ? OPEN : MOVE);
    overview_draw(screen, surface);
    buttons_paint(buttons, surface);
}

/* A larger window may have brought more holes into sight. */
static void scene(Screen *screen, Surface *surface)
{
    screen->alarm = 1;
    overview_scene(screen, surface);
}

static void close_overview(Screen *screen)
{
    menu_clear(&((Overview *)screen)->buttons);
}

static const ScreenKind kind = {"overview",   about,         &menu_keys,   .scene = scene,
                                .draw = draw, .input = take, .wake = wake, .close = close_overview};

void overview_open(Editor *editor)
{
    Overview *overview = app_push(editor->screen.app, &kind, sizeof *overview);
    overview->editor = editor;
    overview->moving_to = NO_PLACE;
}
