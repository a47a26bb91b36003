/* Shows the code of the hole or the course, on rows that hold nothing else, so that a mouse can
 * select them. */
#ifndef SCREENS_EDITOR_EDITOR_CODE_H
#define SCREENS_EDITOR_EDITOR_CODE_H

#include "screens/editor/editor_state.h"

void editor_share_code(Editor *editor);

#endif
