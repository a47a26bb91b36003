/* The editor's side panel: what the analyst says, above keys that can be clicked. The keys keep
 * their rows whatever it says, so that a click never lands on one that has just moved. */
#ifndef SCREENS_EDITOR_EDITOR_PANEL_H
#define SCREENS_EDITOR_EDITOR_PANEL_H

#include "screens/editor/editor_state.h"

void editor_paint_panel(const Editor *editor, Surface *surface);
/* The action of a click on this row of the panel, or NO_ACTION. */
int editor_panel_action(const Editor *editor, int row);

#endif
