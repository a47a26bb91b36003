/* Text to read, in a box that scrolls. */
#ifndef UI_PAGER_H
#define UI_PAGER_H

#include "ui/app.h"

typedef enum { PAGER_HELP, PAGER_RECORDS } PagerKind;

/* Lines are wrapped. One that starts with "# " is a heading; in one with a tab, what comes before
 * the tab is set in a column of its own. A bar of "▇" has the accent's colour. It takes over the
 * text. */
void pager_open(App *app, PagerKind kind, const char *title, Buffer *text);

/* The help, made from the top screen's own text and the key tables; or closes it, if it is open. */
void help_toggle(App *app);

#endif
