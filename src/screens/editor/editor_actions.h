/* What each of the editor's actions does, and the menus that list them. */
#ifndef SCREENS_EDITOR_EDITOR_ACTIONS_H
#define SCREENS_EDITOR_EDITOR_ACTIONS_H

#include "screens/editor/editor_state.h"

/* `action` is one of editor_keys. */
void editor_act(Editor *editor, int action);

#endif
