/* A list to choose from, by arrows, by a letter or by mouse; and the same as a box over a screen.
 */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/app.h"

#define MENU_NOTHING (-1) /* the id of a heading, and the result of an input that chose nothing */

enum {
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_PAGE_UP,
    MENU_PAGE_DOWN,
    MENU_FIRST,
    MENU_LAST,
    MENU_CHOOSE,
    MENU_BACK
};

extern const Keymap menu_keys;

typedef struct {
    int id;
    char hotkey; /* or 0 */
    char label[80], detail[64];
} MenuItem;

/* Starts as {0}, and owns its items. */
typedef struct {
    MenuItem *items;
    int count, selected, top;
    Rect area; /* where it was last painted */
} Menu;

/* `detail` is set to the right, and may be NULL. */
void menu_add(Menu *menu, int id, char hotkey, const char *label, const char *detail);

/* Empties it, but keeps its place for when it is filled again. */
void menu_clear(Menu *menu);
void menu_select(Menu *menu, int id);
int menu_selected(const Menu *menu);

void menu_paint(Menu *menu, Surface *surface, Rect area);

/* Takes an action of menu_keys, and returns the id that was chosen. */
int menu_input(Menu *menu, const Input *input, int action);

/* The key bar of a list: move, what choosing does, and back. With NULL, only back. */
void menu_key_bar(App *app, const char *choose);

/* The `input` of a screen that only shows something to copy. A click does not close it, since that
 * may be the start of a selection. */
bool menu_close_on_key(Screen *screen, const Input *input, int action);

/* A screen that shows `text`, which may be NULL, above the menu, which it takes over. It closes
 * before it calls `chosen`. If that opens another dialog, the menu becomes the dialog's parent, and
 * is shown again when the dialog closes. Esc goes back to a menu's own parent, and a click beside
 * it closes the parents too. */
void menu_open(App *app, const char *title, const char *text, Menu *menu,
               void (*chosen)(void *context, int id), void *context);

/* Paints a box with a text above a menu, and the key bar. Returns the box. */
Rect menu_paint_dialog(App *app, const char *title, const char *text, Menu *menu);

/* Closes a dialog whose work is done, and the menus that led to it. */
void menu_close_with_parents(Screen *dialog);

/* The menus that led to a dialog, while they are off the stack of screens. */
typedef struct {
    Screen *nearest; /* the same as `base` if there are none */
    Screen *base;    /* the screen under them all */
} ParentMenus;

/* For a dialog whose answer may open another. Call the first to close it, act on the answer, and
 * then call the second, which puts the parents under the new dialog, or frees them if there is
 * none.
 */
ParentMenus menu_detach_parents(Screen *dialog);
void menu_attach_parents(App *app, ParentMenus parents);

#endif
