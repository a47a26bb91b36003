#include "screens/editor/editor_parts.h"

#include "screens/editor/editor_keys.h"

#define CURSOR_STRIDES 2 /* an empty cursor goes this much farther than a handle */
#define END_REACH 5.0

static const struct {
    double editor_move_cursor, dial;
} strides[] = {{2, 1}, {0.5, 0.5}, {0.1, 0.1}};

double editor_stride(const Editor *editor)
{
    return strides[editor->step_size].editor_move_cursor;
}

/* It moves by a distance, because an orbiting planet may be off the field, where the cursor cannot
 * go. */
void editor_carry(Editor *editor, Vec by)
{
    if (by.x == 0 && by.y == 0)
        return;
    (editor->both_ends ? handle_move_whole : handle_move)(&editor->hole.layout, editor->handle, by);
    editor_select(editor, editor->handle);
    editor_changed(editor);
}

void editor_move_cursor(Editor *editor, int action)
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

void editor_put_back(Editor *editor)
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
    editor_write_recovery(editor);
}

void editor_let_go(Editor *editor)
{
    if (*editor->fault.text) {
        app_toast(editor->screen.app, "Put back, because %s.", editor->fault.text);
        editor_put_back(editor);
    }
    editor_put_down(editor);
}

/* A belt that is taken by its side moves as one. */
void editor_pick_up(Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    editor_begin_change(editor);
    editor->both_ends =
        handle_is(layout, editor->handle, OBJECT_BELT) &&
        !vec_within(editor->cursor, hole_disc(layout, editor->handle).centre, END_REACH);
    editor_select(editor, editor->handle);
    editor->holding = true;
}

void editor_toggle_both_ends(Editor *editor)
{
    if (editor->handle == NO_HANDLE) {
        app_toast(editor->screen.app, "Put the cursor on something first.");
        return;
    }
    bool both_ends = !editor->holding || !editor->both_ends;
    editor->by_centre = both_ends;
    editor_pick_up(editor);
    editor->both_ends = both_ends;
}

void editor_toggle_orbits(Editor *editor)
{
    App *app = editor->screen.app;
    if (!hole_moves(&editor->hole.layout)) {
        app_toast(app, "Nothing orbits on this hole: %s gives a planet an orbit.",
                  editor_key_label(app, EDIT_ORBIT).text);
        return;
    }
    editor->orbits_run = !editor->orbits_run;
    editor->clock = 0;
    if (handle_orbits(&editor->hole.layout, editor->handle))
        editor_select(editor, editor->handle);
    app_redraw(app);
}

void editor_next_step_size(Editor *editor)
{
    editor->step_size = (editor->step_size + 1) % COUNT(strides);
}

void editor_adjust_planet(Editor *editor, int action)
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
                  editor_key_label(app, EDIT_ORBIT).text);
        return;
    }
    editor_begin_change(editor);
    if (action == EDIT_ORBIT)
        handle_toggle_orbit(layout, index);
    else if (action == EDIT_REVERSE)
        planet->orbit.seconds = -planet->orbit.seconds;
    else if (action == EDIT_INVERT)
        planet->repulsor = !planet->repulsor;
    else
        handle_turn_dial(planet, dials[action].dial,
                         strides[editor->step_size].dial * dials[action].sign);
    editor_select(editor, editor->handle);
    editor_changed(editor);
}

void editor_resize(Editor *editor, int action)
{
    double by = strides[editor->step_size].dial * (action == EDIT_LARGER ? 1 : -1);
    if (handle_is(&editor->hole.layout, editor->handle, OBJECT_PLANET)) {
        editor_adjust_planet(editor, action);
    } else if (editor->handle != NO_HANDLE &&
               handle_resize(&editor->hole.layout, editor->handle, by)) {
        editor_begin_change(editor);
        editor_changed(editor);
    } else {
        app_toast(editor->screen.app,
                  "Put the cursor on a planet, a repulsor, a nebula or a belt first.");
    }
}

void editor_add(Editor *editor, ObjectKind kind, bool twin)
{
    Error error;
    int handle = handle_add(&editor->hole.layout, kind, twin, editor->cursor, &error);
    if (handle == NO_HANDLE) {
        app_sorry(editor->screen.app, &error);
        return;
    }
    editor_begin_change(editor);
    editor_select(editor, handle);
    editor->holding = object_type(kind)->ends > 1; /* The user places its far end next. */
    editor_changed(editor);
}

void editor_delete_part(Editor *editor)
{
    if (editor->handle == NO_HANDLE) {
        app_toast(editor->screen.app, "There is nothing here to delete.");
    } else if (handle_remove(&editor->hole.layout, editor->handle)) {
        editor_begin_change(editor);
        editor->holding = editor->dragging = false;
        editor->handle = NO_HANDLE;
        editor_changed(editor);
    } else {
        app_toast(editor->screen.app, "A hole needs its tee and its black hole.");
    }
}

/* While something with two ends is in the way, it may be its other end that has to move. */
void editor_next_handle(Editor *editor, int by)
{
    const Hole *layout = &editor->hole.layout;
    if (*editor->fault.text && handle_type(layout, editor->handle)->ends > 1)
        by = hole_disc(layout, editor->handle).end ? -1 : 1;
    else
        editor_let_go(editor);
    int from = editor->handle == NO_HANDLE && by < 0 ? 0 : editor->handle;
    editor_select(editor, int_wrap(from + by, hole_disc_count(layout)));
}

void editor_next_hole(Editor *editor, int by)
{
    App *app = editor->screen.app;
    if (editor->file.draft.count == 1)
        app_toast(app, "This is the only hole: %s adds another.",
                  editor_key_label(app, EDIT_NEW_HOLE).text);
    editor_show(editor, int_wrap(editor->index + by, editor->file.draft.count));
}

void editor_undo_or_redo(Editor *editor, int way)
{
    int index = editor->index;
    if (editor->holding)
        editor_put_back(editor);
    else if ((way < 0 ? draft_undo : draft_redo)(&editor->file.draft, &index))
        editor_show(editor, index);
    else
        app_toast(editor->screen.app, "There is nothing to %s.", way < 0 ? "undo" : "redo");
}
