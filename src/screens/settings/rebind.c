/* Every action with its keys, and a way to give it another. */
#include <string.h>

#include "screens/settings/settings.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define BOX_COLUMNS 46
#define IDS_A_MAP 1000 /* an item's id is this times its keymap's index, plus its action */

typedef struct {
    Screen screen; /* `typing` while it waits for the new key */
    Menu menu;
} Rebind;

/* It is not among the app's key maps, so the way back to the defaults cannot be given away. */
static const Binding reset_bindings[] = {{"reset", "Delete Backspace", NULL}};
static const Keymap reset_keys = KEYMAP("keys", reset_bindings);

static void fill(Rebind *view)
{
    menu_clear(&view->menu);
    for (int index = 0; view->screen.app->keymaps[index]; index++) {
        const Keymap *map = view->screen.app->keymaps[index];
        for (int action = 0; action < map->count; action++)
            menu_add(&view->menu, index * IDS_A_MAP + action, 0,
                     keymap_action_name(map, action).text,
                     keymap_label(map, view->screen.app->settings, action, -1).text);
    }
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_CHOOSE, 1, "change"},
                                    {&reset_keys, 0, 1, "default"},
                                    {&menu_keys, MENU_BACK, 1, "back"}};
    Rebind *view = (Rebind *)screen;
    Rect room = dialog_box(surface, "Key bindings", BOX_COLUMNS, surface->rows - 4);
    int id = menu_selected(&view->menu);
    const Binding *binding = NULL;
    while (!(binding = keymap_binding(view->screen.app->keymaps[id / IDS_A_MAP], id % IDS_A_MAP))
                ->help)
        id--;
    text_centre(text_line(surface, room, room.rows - 1), INK_DIM, binding->help);
    room.rows--;
    menu_paint(&view->menu, surface, room);
    if (screen->typing)
        text_footnote(surface, INK_BRIGHT, INK_BAR, "Press the new key, or Esc to cancel");
    else
        dialog_key_bar(screen->app, surface, hints, COUNT(hints));
}

/* Says so if another action is about to lose this key. A key for every screen is taken from every
 * map. */
static void warn_of_loser(App *app, const Keymap *map, int action, const Input *key)
{
    for (const Keymap *const *other = app->keymaps; *other; other++) {
        int loser = keymap_action(*other, app->settings, key);
        bool loses = *other == map ? loser != action
                                   : map == &all_keys && !keymap_is_own(*other, app->settings, key);
        if (loser != NO_ACTION && loses) {
            app_toast(app, "%s has given up that key. Del brings back the default.",
                      keymap_action_name(*other, loser).text);
            return;
        }
    }
}

/* NULL goes back to the default keys. */
static void assign(Rebind *view, const Input *key)
{
    App *app = view->screen.app;
    int id = menu_selected(&view->menu);
    const Keymap *map = app->keymaps[id / IDS_A_MAP];
    Text name = keymap_action_name(map, id % IDS_A_MAP);
    Error error;
    if (key)
        warn_of_loser(app, map, id % IDS_A_MAP, key);
    settings_bind(app->settings, name.text, key ? key->key : NULL);
    if (!profile_make_parents(app->profile, app->profile->settings.text, &error) ||
        !settings_save_key(app->settings, name.text, app->profile->settings.text, &error))
        app_toast(app, "Changed, but not saved: %s", error.text);
    fill(view);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Rebind *view = (Rebind *)screen;
    if (screen->typing) {
        screen->typing = input->kind != INPUT_KEY;
        if (input->kind == INPUT_KEY && strcmp(input->key, "Escape") != 0)
            assign(view, input);
    } else if (action == MENU_BACK) {
        app_close(screen);
    } else if (keymap_action(&reset_keys, screen->app->settings, input) != NO_ACTION) {
        assign(view, NULL);
    } else {
        screen->typing = menu_input(&view->menu, input, action) != MENU_NOTHING;
    }
    return true;
}

static void close_rebind(Screen *screen)
{
    menu_clear(&((Rebind *)screen)->menu);
}

static const ScreenKind kind = {"keys",       .keys = &menu_keys, .overlay = true,
                                .draw = draw, .input = take,      .close = close_rebind};

void rebind_open(App *app)
{
    fill(app_push(app, &kind, sizeof(Rebind)));
}
