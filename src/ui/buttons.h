/* A menu as one row of buttons, for a screen that is mostly picture. An item's `detail` is its
 * label in short. */
#ifndef UI_BUTTONS_H
#define UI_BUTTONS_H

#include "ui/menu.h"

/* On the last row. Where there is not room for all of them, it scrolls. */
void buttons_paint(Menu *menu, Surface *surface);

/* The same as menu_input, except that Left and Right also move the selection. */
int buttons_input(Menu *menu, const Input *input, int action);

#endif
