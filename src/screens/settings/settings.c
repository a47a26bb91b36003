/* The settings. Each change applies and is saved at once. */

#include "screens/settings/settings.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define BOX_COLUMNS 46
enum { KEYS = SETTING_COUNT, LINK };

typedef struct {
    Screen screen;
    Menu menu;
} SettingsScreen;

static void fill(SettingsScreen *view)
{
    static const char *const labels[SETTING_COUNT] = {"Glyphs", "Colours", "Preview",  "View",
                                                      "Motion", "Bell",    "Lab view", "Lab body"};
    menu_clear(&view->menu);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_info[setting];

        Text value = text_of("← %s →", info->choices[view->screen.app->settings->value[setting]]);
        menu_add(&view->menu, setting, 0, labels[setting], value.text);
    }
    menu_add(&view->menu, KEYS, 0, "Key bindings", "…");
    if (view->screen.app->profile->key)
        menu_add(&view->menu, LINK, 0, "Link another SSH key", "…");
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_UP, 2, "move"},
                                    {&menu_keys, MENU_LEFT, 2, "change"},
                                    {&menu_keys, MENU_BACK, 1, "back"}};
    SettingsScreen *view = (SettingsScreen *)screen;
    fill(view); /* keys that work on every screen change settings too */
    int setting = menu_selected(&view->menu);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    Rect room = dialog_box(surface, "Settings", BOX_COLUMNS,
                           view->menu.count + 1 + (surface->rows > APP_MIN_ROWS));
    menu_paint(&view->menu, surface, room);
    const char *help = setting == KEYS   ? "Give any action another key"
                       : setting == LINK ? "Be yourself on another computer"
                                         : setting_info[setting].help;
    text_centre(text_line(surface, room, room.rows - 1), INK_DIM, help);
}

static void change(App *app, Setting setting, int by)
{
    app_change_setting(app, setting,
                       int_wrap(app->settings->value[setting] + by, setting_info[setting].count));
}

static bool take(Screen *screen, const Input *input, int action)
{
    Menu *menu = &((SettingsScreen *)screen)->menu;
    bool chosen = menu_input(menu, input, action) != MENU_NOTHING;
    if (action == MENU_BACK)
        app_close(screen);
    else if (menu_selected(menu) >= KEYS && (chosen || action == MENU_RIGHT))
        (menu_selected(menu) == KEYS ? rebind_open : link_open)(screen->app);
    else if (menu_selected(menu) < KEYS && (chosen || action == MENU_LEFT || action == MENU_RIGHT))
        change(screen->app, (Setting)menu_selected(menu), action == MENU_LEFT ? -1 : 1);
    return true;
}

static void close_settings(Screen *screen)
{
    menu_clear(&((SettingsScreen *)screen)->menu);
}

static const ScreenKind kind = {"settings",   .keys = &menu_keys, .overlay = true,
                                .draw = draw, .input = take,      .close = close_settings};

void settings_screen_open(App *app)
{
    fill(app_push(app, &kind, sizeof(SettingsScreen)));
}
