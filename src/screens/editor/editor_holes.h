/* Adding, moving and deleting holes. Each acts on the hole in view. */
#ifndef SCREENS_EDITOR_EDITOR_HOLES_H
#define SCREENS_EDITOR_EDITOR_HOLES_H

#include "screens/editor/editor_state.h"

/* Asks what kind of hole to add after it. */
void editor_offer_holes(Editor *editor);

/* These return a message for the user. */
Text editor_move_hole(Editor *editor, int to);
Text editor_delete_hole(Editor *editor);

#endif
