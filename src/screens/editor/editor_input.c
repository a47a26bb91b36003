#include "screens/editor/editor.h"
#include "screens/editor/overview.h"
#include "screens/golf/golf.h"

#define CURSOR_STRIDES 2 /* an empty cursor goes this much farther than a handle */
#define END_REACH 5.0

static const struct {
    double move, dial;
} strides[] = {{2, 1}, {0.5, 0.5}, {0.1, 0.1}};

double editor_stride(const Editor *editor)
{
    return strides[editor->fineness].move;
}

/* The cursor stays on the field, and an orbiting planet need not. */
void editor_carry(Editor *editor, Vec by)
{
    if (by.x == 0 && by.y == 0)
        return;
    (editor->whole ? handle_move_whole : handle_move)(&editor->hole.layout, editor->handle, by);
    editor_select(editor, editor->handle);
    editor_changed(editor);
}

static void move(Editor *editor, int action)
{
    Vec way = vec((action == EDIT_RIGHT) - (action == EDIT_LEFT),
                  (action == EDIT_DOWN) - (action == EDIT_UP));
    editor_lay_out(editor);
    way = vec_scale(editor->canvas.turned ? vec(way.y, -way.x) : way, editor_stride(editor));
    if (editor->holding) {
        editor_carry(editor, way);
        return;
    }
    editor_point(editor, vec_along(editor->cursor, way, CURSOR_STRIDES), BLACKHOLE_RADIUS);
}

static void put_back(Editor *editor)
{
    draft_cancel(&editor->file.draft);
    editor_show(editor, editor->index);
}

void editor_put_down(Editor *editor)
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
    editor_put_down(editor);
}

/* A belt that is taken by its side moves as one. */
void editor_pick_up(Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    editor_begin(editor);
    editor->whole =
        handle_is(layout, editor->handle, OBJECT_BELT) &&
        !vec_within(editor->cursor, hole_disc(layout, editor->handle).centre, END_REACH);
    editor_select(editor, editor->handle);
    editor->holding = true;
}

static void grab(Editor *editor, int how)
{
    (void)how;
    if (editor->holding)
        editor_put_down(editor);
    else if (editor->handle != NO_HANDLE)
        editor_pick_up(editor);
    else
        editor_act(editor, EDIT_CHANGE);
}

static void grab_whole(Editor *editor, int how)
{
    (void)how;
    if (editor->handle == NO_HANDLE) {
        app_toast(editor->screen.app, "Put the cursor on something first.");
        return;
    }
    bool whole = !editor->holding || !editor->whole;
    editor->by_centre = whole;
    editor_pick_up(editor);
    editor->whole = whole;
}

static void escape(Editor *editor, int menu)
{
    if (editor->holding)
        put_back(editor);
    else
        editor_open_menu(editor, menu);
}

static void run_orbits(Editor *editor, int how)
{
    (void)how;
    App *app = editor->screen.app;
    if (!hole_moves(&editor->hole.layout)) {
        app_toast(app, "Nothing orbits on this hole: %s gives a planet an orbit.",
                  keymap_label(&editor_keys, app->settings, EDIT_ORBIT, 0).text);
        return;
    }
    editor->running = !editor->running;
    editor->clock = 0;
    if (handle_orbits(&editor->hole.layout, editor->handle))
        editor_select(editor, editor->handle);
    app_redraw(app);
}

static void show_overview(Editor *editor, int how)
{
    (void)how;
    overview_open(editor);
}

static void refine(Editor *editor, int by)
{
    editor->fineness = (editor->fineness + by) % COUNT(strides);
}

static void adjust(Editor *editor, int action)
{
    static const struct {
        Dial dial;
        int sign;
    } dials[EDIT_ACTIONS] = {
        [EDIT_SMALLER] = {DIAL_RADIUS, -1},   [EDIT_LARGER] = {DIAL_RADIUS, 1},
        [EDIT_TIGHTER] = {DIAL_DISTANCE, -1}, [EDIT_WIDER] = {DIAL_DISTANCE, 1},
        [EDIT_SLOWER] = {DIAL_SPEED, -1},     [EDIT_FASTER] = {DIAL_SPEED, 1},
        [EDIT_START_BACK] = {DIAL_START, -1}, [EDIT_START_ON] = {DIAL_START, 1}};
    App *app = editor->screen.app;
    Hole *layout = &editor->hole.layout;
    int index = handle_planet(layout, editor->handle);
    if (index == NO_BODY) {
        app_toast(app, "Put the cursor on a planet or a repulsor first.");
        return;
    }
    Planet *planet = &layout->planets[index];
    bool of_orbit = dials[action].dial != DIAL_RADIUS || action == EDIT_REVERSE;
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
        handle_turn_dial(planet, dials[action].dial,
                         strides[editor->fineness].dial * dials[action].sign);
    editor_select(editor, editor->handle);
    editor_changed(editor);
}

static void resize(Editor *editor, int action)
{
    double by = strides[editor->fineness].dial * (action == EDIT_LARGER ? 1 : -1);
    if (handle_is(&editor->hole.layout, editor->handle, OBJECT_PLANET)) {
        adjust(editor, action);
    } else if (editor->handle != NO_HANDLE &&
               handle_resize(&editor->hole.layout, editor->handle, by)) {
        editor_begin(editor);
        editor_changed(editor);
    } else {
        app_toast(editor->screen.app,
                  "Put the cursor on a planet, a repulsor, a nebula or a belt first.");
    }
}

void editor_add(Editor *editor, int what)
{
    ObjectKind kind = (ObjectKind)(what / 2);
    Error error;
    int handle = handle_add(&editor->hole.layout, kind, what % 2, editor->cursor, &error);
    if (handle == NO_HANDLE) {
        app_sorry(editor->screen.app, &error);
        return;
    }
    editor_begin(editor);
    editor_select(editor, handle);
    editor->holding = object_type(kind)->ends > 1; /* its far end wants a place too */
    editor_changed(editor);
}

static void delete_handle(Editor *editor, int how)
{
    (void)how;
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

/* While something with two ends is in the way, it may be its other end that has to move. */
static void next_handle(Editor *editor, int by)
{
    const Hole *layout = &editor->hole.layout;
    if (*editor->fault.text && handle_type(layout, editor->handle)->ends > 1)
        by = hole_disc(layout, editor->handle).end ? -1 : 1;
    else
        let_go(editor);
    int from = editor->handle == NO_HANDLE && by < 0 ? 0 : editor->handle;
    editor_select(editor, int_wrap(from + by, hole_disc_count(layout)));
}

static void next_hole(Editor *editor, int by)
{
    App *app = editor->screen.app;
    if (editor->file.draft.count == 1)
        app_toast(app, "This is the only hole: %s adds another.",
                  keymap_label(&editor_keys, app->settings, EDIT_NEW_HOLE, 0).text);
    editor_show(editor, int_wrap(editor->index + by, editor->file.draft.count));
}

static void travel(Editor *editor, int way)
{
    int index = editor->index;
    if (editor->holding)
        put_back(editor);
    else if ((way < 0 ? draft_undo : draft_redo)(&editor->file.draft, &index))
        editor_show(editor, index);
    else
        app_toast(editor->screen.app, "There is nothing to %s.", way < 0 ? "undo" : "redo");
}

static void test_play(Editor *editor)
{
    CourseHole hole = editor->hole;
    Course course = {.name = "Test play"};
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
static void try_out(Editor *editor, int action)
{
    if ((action == EDIT_TEST ? !editor->hole.par : editor->screen.app->instant) &&
        !editor_analysis(editor).solved)
        editor->awaited = action;
    else
        (action == EDIT_TEST ? test_play : show_map)(editor);
}

/* Each action's keys, what it calls with what, and whether a handle can stay in hand for it. */
static const struct {
    Binding binding;
    void (*act)(Editor *editor, int how);
    int how;
    bool in_hand;
} actions[EDIT_ACTIONS] = {
    [EDIT_LEFT] = {{"left", "Left h", "move the cursor, or what it carries"},
                   move,
                   EDIT_LEFT,
                   true},
    [EDIT_RIGHT] = {{"right", "Right l", NULL}, move, EDIT_RIGHT, true},
    [EDIT_UP] = {{"up", "Up k", NULL}, move, EDIT_UP, true},
    [EDIT_DOWN] = {{"down", "Down j", NULL}, move, EDIT_DOWN, true},
    [EDIT_SMALLER] = {{"smaller", "-", "resize a body or a nebula, or bend a belt"},
                      resize,
                      EDIT_SMALLER,
                      true},
    [EDIT_LARGER] = {{"larger", "+ =", NULL}, resize, EDIT_LARGER, true},
    [EDIT_TIGHTER] = {{"tighter", "[", "resize its orbit"}, adjust, EDIT_TIGHTER, true},
    [EDIT_WIDER] = {{"wider", "]", NULL}, adjust, EDIT_WIDER, true},
    [EDIT_SLOWER] = {{"slower", "{", "make it orbit slower or faster"}, adjust, EDIT_SLOWER, true},
    [EDIT_FASTER] = {{"faster", "}", NULL}, adjust, EDIT_FASTER, true},
    [EDIT_START_BACK] = {{"start-back", "9", "move it along its orbit"},
                         adjust,
                         EDIT_START_BACK,
                         true},
    [EDIT_START_ON] = {{"start-on", "0", NULL}, adjust, EDIT_START_ON, true},
    [EDIT_HANDLE_BEFORE] = {{"part-before", "S-Tab", "jump to the part before, or the next"},
                            next_handle,
                            -1,
                            true},
    [EDIT_HANDLE_AFTER] = {{"part-after", "Tab", NULL}, next_handle, 1, true},
    [EDIT_HOLE_BEFORE] = {{"hole-before", ", PageUp", "go to the hole before, or the next"},
                          next_hole,
                          -1,
                          false},
    [EDIT_HOLE_AFTER] = {{"hole-after", ". PageDown", NULL}, next_hole, 1, false},
    [EDIT_GRAB] = {{"grab", "Space Enter", "pick up, put down, or add"}, grab, 0, true},
    [EDIT_GRAB_WHOLE] = {{"grab-whole", "*", "carry both ends, or one; or an orbit by its centre"},
                         grab_whole,
                         0,
                         true},
    [EDIT_FINE] = {{"fine", "f", "steps of 2, 0.5 or 0.1"}, refine, 1, true},
    [EDIT_PLANET] = {{"planet", "p", "add a planet"}, editor_add, 2 * OBJECT_PLANET, false},
    [EDIT_REPULSOR] = {{"repulsor", "r", "add a repulsor"},
                       editor_add,
                       2 * OBJECT_PLANET + 1,
                       false},
    [EDIT_WORMHOLE] = {{"wormhole", "w", "add a wormhole"}, editor_add, 2 * OBJECT_WORMHOLE, false},
    [EDIT_BELT] = {{"belt", "b", "add a belt"}, editor_add, 2 * OBJECT_BELT, false},
    [EDIT_NEBULA] = {{"nebula", "z", "add a nebula"}, editor_add, 2 * OBJECT_NEBULA, false},
    [EDIT_BEACON] = {{"beacon", "d", "add a beacon"}, editor_add, 2 * OBJECT_BEACON, false},
    [EDIT_ORBIT] = {{"orbit", "o", "give a planet an orbit, or take it away"},
                    adjust,
                    EDIT_ORBIT,
                    true},
    [EDIT_REVERSE] = {{"reverse", "c", "clockwise or anticlockwise"}, adjust, EDIT_REVERSE, true},
    [EDIT_INVERT] = {{"invert", "i", "turn a planet into a repulsor, or back"},
                     adjust,
                     EDIT_INVERT,
                     true},
    [EDIT_DELETE] = {{"delete", "x Delete Backspace", "delete"}, delete_handle, 0, true},
    [EDIT_CHANGE] = {{"change", "e", "all that can be done at the cursor"},
                     editor_open_menu,
                     MENU_CHANGE,
                     false},
    [EDIT_TYPE] = {{"type", ":", "type a part's numbers"}, editor_open_menu, MENU_NUMBERS, false},
    [EDIT_UNDO] = {{"undo", "u", "undo, and redo"}, travel, -1, true},
    [EDIT_REDO] = {{"redo", "y C-r", NULL}, travel, 1, false},
    [EDIT_NEW_HOLE] = {{"new-hole", "a", "add a hole: new, copied or generated"},
                       editor_open_menu,
                       MENU_NEW_HOLE,
                       false},
    [EDIT_DETAILS] = {{"details", "n", "names, tip and par"},
                      editor_open_menu,
                      MENU_DETAILS,
                      false},
    [EDIT_TEST] = {{"test", "t", "test play this hole"}, try_out, EDIT_TEST, false},
    [EDIT_MAP] = {{"map", "m", "the shot map from the tee"}, try_out, EDIT_MAP, false},
    [EDIT_SAVE] = {{"save", "s C-s", "save"}, editor_save, false, false},
    [EDIT_OVERVIEW] = {{"overview", "/", "all the holes: open, move, add, delete"},
                       show_overview,
                       0,
                       false},
    [EDIT_RUN] = {{"run", ">", "run the orbits, or stop them"}, run_orbits, 0, true},
    [EDIT_MENU] = {{"menu", "Escape", "the menu; or put back what is carried"},
                   escape,
                   MENU_MAIN,
                   true},
    [EDIT_QUIT] = {{"quit", "q C-d", "quit, asking first about unsaved work"},
                   editor_depart,
                   QUITTING,
                   false},
};

const Keymap editor_keys = KEYMAP_GROWN("editor", actions, EDIT_BELT);

void editor_act(Editor *editor, int action)
{
    if (!actions[action].in_hand)
        let_go(editor);
    actions[action].act(editor, actions[action].how);
}

bool editor_input(Screen *screen, const Input *input, int action)
{
    Editor *editor = (Editor *)screen;
    editor->awaited = NO_ACTION; /* the player has tired of waiting */
    if (input->kind == INPUT_MOUSE)
        editor_use_mouse(editor, input);
    else if (action != NO_ACTION)
        editor_act(editor, action);
    return true;
}
