/* Lending the mouse back to the terminal, so that the player can select text with it. */
#ifndef TERM_MOUSE_H
#define TERM_MOUSE_H

#include "term/terminal.h"

/* With the next frame. A terminal that is resumed has its mouse taken again. */
void mouse_lend(Terminal *terminal, bool lent);

#endif
