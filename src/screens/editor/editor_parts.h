/* Moving the cursor, and changing the parts of the hole in view. An `action` is one of editor_keys,
 * and `by` is -1 or 1. */
#ifndef SCREENS_EDITOR_EDITOR_PARTS_H
#define SCREENS_EDITOR_EDITOR_PARTS_H

#include "screens/editor/editor_state.h"

/* How far a key moves a handle, in field units. */
double editor_stride(const Editor *editor);
void editor_next_step_size(Editor *editor);

void editor_move_cursor(Editor *editor, int action);
void editor_next_handle(Editor *editor, int by);
void editor_next_hole(Editor *editor, int by);

void editor_pick_up(Editor *editor);
void editor_toggle_both_ends(Editor *editor);
void editor_carry(Editor *editor, Vec by);
/* A handle that breaks a rule where it is stays held. */
void editor_put_down(Editor *editor);
/* Returns the held handle to where it was picked up. */
void editor_put_back(Editor *editor);
/* Puts the held handle down if it may be, and otherwise back. */
void editor_let_go(Editor *editor);

/* `twin` asks for the kind's other form, as a repulsor is a planet's. */
void editor_add(Editor *editor, ObjectKind kind, bool twin);
void editor_delete_part(Editor *editor);
void editor_resize(Editor *editor, int action);
void editor_adjust_planet(Editor *editor, int action);

void editor_toggle_orbits(Editor *editor);
/* -1 undoes. */
void editor_undo_or_redo(Editor *editor, int way);

#endif
