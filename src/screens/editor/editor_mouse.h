/* What the mouse does on the editor's field, its panel and its header. */
#ifndef SCREENS_EDITOR_EDITOR_MOUSE_H
#define SCREENS_EDITOR_EDITOR_MOUSE_H

#include "screens/editor/editor_state.h"

void editor_use_mouse(Editor *editor, const Input *input);

#endif
