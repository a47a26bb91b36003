#include "screens/editor/editor_mouse.h"

#include "screens/editor/editor_actions.h"
#include "screens/editor/editor_keys.h"
#include "screens/editor/editor_panel.h"
#include "screens/editor/editor_parts.h"

/* In whole units: a cell is too coarse to mean more. */
static Vec pointed_at(const Editor *editor, const Input *input)
{
    Vec at = canvas_from_cell(&editor->canvas, input->column, input->row);
    return handle_snap(vec(floor(at.x + 0.5), floor(at.y + 0.5)));
}

/* What is in hand comes to the pointer, and follows it. */
static void bring_to(Editor *editor, Vec at)
{
    editor_carry(editor, vec_sub(at, editor_grip(editor)));
    editor->dragging = true;
    editor->pointer = at;
}

static void press_field(Editor *editor, Button button, Vec at)
{
    double cell = CELL_DOT_ROWS / editor->canvas.scale.y;
    bool wheel = button == WHEEL_UP || button == WHEEL_DOWN;
    if (button == BUTTON_LEFT && editor->holding) {
        bring_to(editor, at);
        return;
    }
    if (!editor->holding)
        editor_point(editor, at, fmax(BLACKHOLE_RADIUS, 0.6 * cell));
    if (button == BUTTON_LEFT && editor->handle != NO_HANDLE) {
        editor_pick_up(editor);
        editor->dragging = true;
        editor->pointer = at;
    } else if (button == BUTTON_RIGHT) {
        editor_act(editor, EDIT_CHANGE);
    } else if (wheel && editor->by_centre) {
        editor_act(editor, button == WHEEL_UP ? EDIT_WIDER : EDIT_TIGHTER);
    } else if (wheel) {
        editor_act(editor, button == WHEEL_UP ? EDIT_LARGER : EDIT_SMALLER);
    }
}

/* A new part stays in hand, to be dragged onto the field or put there by the next click. */
static void press_panel(Editor *editor, int row)
{
    int action = editor_panel_action(editor, row);
    if (action == NO_ACTION)
        return;
    if (editor->holding && editor_action_adds_a_part(action))
        editor_put_back(editor); /* The part in hand was not the one wanted. */
    int handles = hole_disc_count(&editor->hole.layout);
    editor_act(editor, action);
    if (editor_action_adds_a_part(action) && hole_disc_count(&editor->hole.layout) > handles)
        editor->holding = editor->both_ends = editor->from_panel = true;
}

void editor_use_mouse(Editor *editor, const Input *input)
{
    editor_lay_out(editor);
    Vec at = pointed_at(editor, input);
    bool on_field = rect_holds(editor->canvas.area, input->column, input->row);
    if (input->phase == PHASE_PRESS) {
        editor->from_panel = false;
        if (on_field)
            press_field(editor, input->button, at);
        else if (input_is_click(input) && rect_holds(editor->panel, input->column, input->row))
            press_panel(editor, input->row - editor->panel.row);
        else if (input_is_click(input) && input->row == 0)
            editor_act(editor, EDIT_DETAILS);
        return;
    }
    if (editor->from_panel && editor->holding && !editor->dragging) {
        if (on_field)
            bring_to(editor, at);
        else if (input->phase == PHASE_RELEASE)
            app_toast(editor->screen.app, "Click where it goes.");
    }
    if (editor->dragging) {
        editor_carry(editor, vec_sub(at, editor->pointer));
        editor->pointer = at;
        if (input->phase == PHASE_RELEASE) {
            editor->dragging = false;
            editor_put_down(editor);
        }
    }
}
