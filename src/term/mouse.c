#include "term/mouse.h"

#include "term/display.h"

void mouse_lend(Terminal *terminal, bool lent)
{
    if (display_entry()->ansi)
        buffer_text(&terminal->extras, lent ? "\033[?1002l" : "\033[?1002h");
}
