/* The overview of the course being edited, and what the keys and the mouse do there. */
#ifndef SCREENS_EDITOR_OVERVIEW_H
#define SCREENS_EDITOR_OVERVIEW_H

#include "screens/editor/editor_state.h"

void overview_open(Editor *editor);

#endif
