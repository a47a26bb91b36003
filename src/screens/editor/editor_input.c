#include "screens/editor/editor.h"

#include "ui/screens.h"

#define CURSOR_STRIDES 2 /* an empty cursor goes this much farther than a handle */

static const Binding bindings[] = {
    [EDIT_LEFT] = {"left", "Left h", "move the cursor, or what it carries"},
    [EDIT_RIGHT] = {"right", "Right l", NULL},
    [EDIT_UP] = {"up", "Up k", NULL},
    [EDIT_DOWN] = {"down", "Down j", NULL},
    [EDIT_SMALLER] = {"smaller", "-", "resize a planet or a repulsor"},
    [EDIT_LARGER] = {"larger", "+ =", NULL},
    [EDIT_TIGHTER] = {"tighter", "[", "resize its orbit"},
    [EDIT_WIDER] = {"wider", "]", NULL},
    [EDIT_SLOWER] = {"slower", "{", "make it orbit slower or faster"},
    [EDIT_FASTER] = {"faster", "}", NULL},
    [EDIT_START_BACK] = {"start-back", "9", "move it along its orbit"},
    [EDIT_START_ON] = {"start-on", "0", NULL},
    [EDIT_HANDLE_BEFORE] = {"part-before", "S-Tab", "jump to the part before, or the next"},
    [EDIT_HANDLE_AFTER] = {"part-after", "Tab", NULL},
    [EDIT_HOLE_BEFORE] = {"hole-before", ", PageUp", "go to the hole before, or the next"},
    [EDIT_HOLE_AFTER] = {"hole-after", ". PageDown", NULL},
    [EDIT_GRAB] = {"grab", "Space Enter", "pick up, put down, or add"},
    [EDIT_FINE] = {"fine", "f", "steps of 2, 0.5 or 0.1"},
    [EDIT_PLANET] = {"planet", "p", "add a planet"},
    [EDIT_REPULSOR] = {"repulsor", "r", "add a repulsor"},
    [EDIT_WORMHOLE] = {"wormhole", "w", "add a wormhole"},
    [EDIT_ORBIT] = {"orbit", "o", "give a planet an orbit, or take it away"},
    [EDIT_REVERSE] = {"reverse", "c", "clockwise or anticlockwise"},
    [EDIT_INVERT] = {"invert", "i", "turn a planet into a repulsor, or back"},
    [EDIT_DELETE] = {"delete", "x Delete Backspace", "delete"},
    [EDIT_CHANGE] = {"change", "e", "all that can be done at the cursor"},
    [EDIT_TYPE] = {"type", ":", "type a part's numbers"},
    [EDIT_UNDO] = {"undo", "u", "undo, and redo"},
    [EDIT_REDO] = {"redo", "y C-r", NULL},
    [EDIT_NEW_HOLE] = {"new-hole", "a", "add a hole: new, copied or generated"},
    [EDIT_DETAILS] = {"details", "n", "names, tip and par"},
    [EDIT_TEST] = {"test", "t", "test play this hole"},
    [EDIT_MAP] = {"map", "m", "the shot map from the tee"},
    [EDIT_SAVE] = {"save", "s C-s", "save"},
    [EDIT_MENU] = {"menu", "Escape", "the menu; or put back what is carried"},
    [EDIT_QUIT] = {"quit", "q C-d", "quit, asking first about unsaved work"},
};

const Keymap editor_keys = {"editor", bindings, COUNT(bindings)};

static const struct {
    double move, dial;
} strides[] = {{2, 1}, {0.5, 0.5}, {0.1, 0.1}};

double editor_stride(const Editor *editor)
{
    return strides[editor->fineness].move;
}

/* The cursor stays on the field, and an orbiting planet need not. */
static void carry(Editor *editor, Vec by)
{
    if (by.x == 0 && by.y == 0)
        return;
    handle_move(&editor->hole.layout, editor->handle, by);
    editor_select(editor, editor->handle);
    editor_changed(editor);
}

static void move(Editor *editor, int action)
{
    static const Vec ways[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Vec way = ways[action - EDIT_LEFT];
    editor_lay_out(editor);
    way = vec_scale(editor->canvas.turned ? vec(way.y, -way.x) : way, editor_stride(editor));
    if (editor->holding) {
        carry(editor, way);
        return;
    }
    editor->cursor = handle_snap(vec_along(editor->cursor, way, CURSOR_STRIDES));
    editor->handle = handle_at(&editor->hole.layout, editor->cursor, BLACKHOLE_RADIUS);
}

static void put_back(Editor *editor)
{
    draft_cancel(&editor->file.draft);
    editor_show(editor, editor->index);
}

static void put_down(Editor *editor)
{
    if (*editor->fault.text) {
        app_bell(editor->screen.app);
        return;
    }
    editor->holding = editor->dragging = false;
    editor_keep(editor);
}

/* Before anything that is not about the handle in hand. */
static void let_go(Editor *editor)
{
    if (*editor->fault.text) {
        app_toast(editor->screen.app, "Put back, because %s.", editor->fault.text);
        put_back(editor);
    }
    put_down(editor);
}

static void pick_up(Editor *editor)
{
    editor_begin(editor);
    editor_select(editor, editor->handle);
    editor->holding = true;
}

static void adjust(Editor *editor, int action)
{
    App *app = editor->screen.app;
    Hole *layout = &editor->hole.layout;
    int index = handle_planet(layout, editor->handle);
    if (index == NO_BODY) {
        app_toast(app, "Put the cursor on a planet or a repulsor first.");
        return;
    }
    Planet *planet = &layout->planets[index];
    bool of_orbit = (action >= EDIT_TIGHTER && action <= EDIT_START_ON) || action == EDIT_REVERSE;
    if (of_orbit && !planet_moves(planet)) {
        app_toast(app, "It has no orbit yet: %s gives it one.",
                  keymap_label(&editor_keys, app->settings, EDIT_ORBIT, 0).text);
        return;
    }
    editor_begin(editor);
    if (action == EDIT_ORBIT)
        handle_toggle_orbit(layout, index);
    else if (action == EDIT_REVERSE)
        planet->orbit.seconds = -planet->orbit.seconds;
    else if (action == EDIT_INVERT)
        planet->repulsor = !planet->repulsor;
    else
        handle_turn_dial(planet, (Dial)((action - EDIT_SMALLER) / 2),
                         strides[editor->fineness].dial * (action % 2 ? 1 : -1));
    editor_select(editor, editor->handle);
    editor_changed(editor);
}

static void add(Editor *editor, int action)
{
    Hole *layout = &editor->hole.layout;
    bool wormhole = action == EDIT_WORMHOLE;
    int handle = wormhole ? handle_add_wormhole(layout, editor->cursor)
                          : handle_add_planet(layout, editor->cursor, action == EDIT_REPULSOR);
    if (handle == NO_HANDLE) {
        app_toast(editor->screen.app, "A hole can have %d %s at most.",
                  wormhole ? HOLE_MAX_WORMHOLES : HOLE_MAX_PLANETS,
                  wormhole ? "wormholes" : "planets and repulsors");
        return;
    }
    editor_begin(editor);
    editor_select(editor, handle);
    editor->holding = wormhole; /* its far mouth wants a place too */
    editor_changed(editor);
}

static void delete_handle(Editor *editor)
{
    if (editor->handle == NO_HANDLE) {
        app_toast(editor->screen.app, "There is nothing here to delete.");
    } else if (handle_remove(&editor->hole.layout, editor->handle)) {
        editor_begin(editor);
        editor->holding = editor->dragging = false;
        editor->handle = NO_HANDLE;
        editor_changed(editor);
    } else {
        app_toast(editor->screen.app, "A hole needs its tee and its black hole.");
    }
}

static void next_handle(Editor *editor, int by)
{
    const Hole *layout = &editor->hole.layout;
    int from = editor->handle == NO_HANDLE && by < 0 ? 0 : editor->handle;
    editor_select(editor, int_wrap(from + by, handle_count(layout)));
}

/* While a wormhole is in the way, it may be its other mouth that has to move. */
static bool change_mouth(Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    if (!*editor->fault.text || handle_line(layout, editor->handle).kind != PART_WORMHOLE)
        return false;
    editor_select(editor, editor->handle + ((handle_count(layout) - editor->handle) % 2 ? -1 : 1));
    return true;
}

static void next_hole(Editor *editor, int by)
{
    App *app = editor->screen.app;
    if (editor->file.draft.count == 1)
        app_toast(app, "This is the only hole: %s adds another.",
                  keymap_label(&editor_keys, app->settings, EDIT_NEW_HOLE, 0).text);
    editor_show(editor, int_wrap(editor->index + by, editor->file.draft.count));
}

static void travel(Editor *editor, bool back)
{
    int index = editor->index;
    if ((back ? draft_undo : draft_redo)(&editor->file.draft, &index))
        editor_show(editor, index);
    else
        app_toast(editor->screen.app, "There is nothing to %s.", back ? "undo" : "redo");
}

static void test_play(Editor *editor)
{
    App *app = editor->screen.app;
    CourseHole hole = editor->hole;
    Course course = {0};
    Error error;
    if (!hole.par)
        hole.par = solver_par(editor->analysis.solution);
    text_format(course.name, sizeof course.name, "Test play");
    course_put(&course, 0, &hole);
    Game *game = game_open(app->profile, &(GameRequest){.draft = &course}, NULL, &error);
    course_free(&course);
    if (!game) {
        app_toast(app, "Sorry, %s", error.text);
        return;
    }
    game->record.round.first = editor->index;
    golf_open(app, game);
}

static void show_map(Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    const Solution *best = &editor->analysis.solution;
    Lie tee = lie_tee(layout);
    Shot aim = editor_is_analysed(editor) && best->count ? best->shots[0]
                                                         : solver_straight_shot(layout, tee);
    map_open(editor->screen.app, layout, tee, aim, NULL, NULL);
}

/* Returns whether the action is one that a handle can stay in hand for. */
static bool act_in_hand(Editor *editor, int action)
{
    if (action <= EDIT_DOWN)
        move(editor, action);
    else if (action <= EDIT_START_ON || (action >= EDIT_ORBIT && action <= EDIT_INVERT))
        adjust(editor, action);
    else if (action == EDIT_FINE)
        editor->fineness = (editor->fineness + 1) % COUNT(strides);
    else if (action == EDIT_DELETE)
        delete_handle(editor);
    else if (action == EDIT_GRAB && editor->holding)
        put_down(editor);
    else if (action == EDIT_GRAB && editor->handle != NO_HANDLE)
        pick_up(editor);
    else if (editor->holding && (action == EDIT_MENU || action == EDIT_UNDO))
        put_back(editor);
    else
        return action <= EDIT_HANDLE_AFTER && change_mouth(editor);
    return true;
}

/* Test play needs a par, and under `instant` the map must not depend on the solver's speed. */
static bool needs_analysis(const Editor *editor, int action)
{
    return (action == EDIT_TEST && !editor->hole.par) ||
           (action == EDIT_MAP && editor->screen.app->instant);
}

void editor_act(Editor *editor, int action)
{
    static void (*const commands[EDIT_ACTIONS])(Editor *) = {[EDIT_GRAB] = editor_menu_change,
                                                             [EDIT_CHANGE] = editor_menu_change,
                                                             [EDIT_TYPE] = editor_type_handle,
                                                             [EDIT_NEW_HOLE] = editor_menu_new_hole,
                                                             [EDIT_DETAILS] = editor_menu_details,
                                                             [EDIT_TEST] = test_play,
                                                             [EDIT_MAP] = show_map,
                                                             [EDIT_SAVE] = editor_save,
                                                             [EDIT_MENU] = editor_menu_open};
    if (act_in_hand(editor, action))
        return;
    let_go(editor);
    if (needs_analysis(editor, action) && !editor_is_analysed(editor))
        editor->awaited = action;
    else if (commands[action])
        commands[action](editor);
    else if (action <= EDIT_HANDLE_AFTER)
        next_handle(editor, action % 2 ? 1 : -1);
    else if (action <= EDIT_HOLE_AFTER)
        next_hole(editor, action % 2 ? 1 : -1);
    else if (action <= EDIT_WORMHOLE)
        add(editor, action);
    else if (action <= EDIT_REDO)
        travel(editor, action == EDIT_UNDO);
    else
        editor_depart(editor, QUITTING);
}

/* In whole units: a cell is too coarse to mean more. */
static Vec pointed_at(const Editor *editor, const Input *input)
{
    Vec at = canvas_from_cell(&editor->canvas, input->column, input->row);
    return vec(floor(at.x + 0.5), floor(at.y + 0.5));
}

static void point_to(Editor *editor, Vec at)
{
    double cell = CELL_DOT_ROWS / editor->canvas.scale.y;
    editor->cursor = handle_snap(at);
    editor->handle = handle_at(&editor->hole.layout, at, fmax(BLACKHOLE_RADIUS, 0.6 * cell));
}

static void press(Editor *editor, Button button, Vec at)
{
    if (button == BUTTON_LEFT && editor->holding) {
        carry(editor, vec_sub(at, handle_position(&editor->hole.layout, editor->handle)));
        editor->dragging = true;
        editor->pointer = at;
        return;
    }
    if (!editor->holding)
        point_to(editor, at);
    if (button == BUTTON_LEFT && editor->handle != NO_HANDLE) {
        pick_up(editor);
        editor->dragging = true;
        editor->pointer = at;
    } else if (button == BUTTON_RIGHT) {
        editor_act(editor, EDIT_CHANGE);
    } else if (button == WHEEL_UP || button == WHEEL_DOWN) {
        editor_act(editor, button == WHEEL_UP ? EDIT_LARGER : EDIT_SMALLER);
    }
}

static void use_mouse(Editor *editor, const Input *input)
{
    editor_lay_out(editor);
    Vec at = handle_snap(pointed_at(editor, input));
    if (input->phase == PHASE_PRESS) {
        if (rect_holds(editor->canvas.area, input->column, input->row))
            press(editor, input->button, at);
    } else if (editor->dragging) {
        carry(editor, vec_sub(at, editor->pointer));
        editor->pointer = at;
        if (input->phase == PHASE_RELEASE) {
            editor->dragging = false;
            put_down(editor);
        }
    }
}

bool editor_input(Screen *screen, const Input *input, int action)
{
    Editor *editor = (Editor *)screen;
    /* What is typed ahead is meant for the screen that is about to open. */
    if (editor->awaited != NO_ACTION)
        return false;
    if (input->kind == INPUT_MOUSE)
        use_mouse(editor, input);
    else if (action != NO_ACTION)
        editor_act(editor, action);
    return true;
}
