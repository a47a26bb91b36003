/* A link number, with which a player of an open box adds another SSH key. */
#include "arcade/keys.h"
#include "screens/settings/settings.h"
#include "ui/dialog.h"
#include "ui/menu.h"

#define BOX_COLUMNS 44

typedef struct {
    Screen screen;
    Text number;
} LinkScreen;

static void draw(Screen *screen, Surface *surface)
{
    int columns = int_min(BOX_COLUMNS, surface->columns - 4);
    int rows = text_wrap(surface, (Rect){.columns = columns}, INK_TEXT, keys_link_advice().text);
    menu_key_bar(screen->app, NULL);
    Rect room = dialog_box(surface, "Link another key", columns, rows + 3);
    text_centre(text_line(surface, room, 1), INK_GOLD, ((LinkScreen *)screen)->number.text);
    text_wrap_from(surface, room, 3, INK_TEXT, keys_link_advice().text);
}

static const ScreenKind kind = {"link", .keys = &menu_keys, .overlay = true, .draw = draw,
                                .input = menu_close_on_key};

void link_open(App *app)
{
    Text number;
    Error error;
    if (!keys_offer_link(app->profile, &number, &error)) {
        app_sorry(app, &error);
        return;
    }
    ((LinkScreen *)app_push(app, &kind, sizeof(LinkScreen)))->number = number;
    app_announce(app, text_of("Your link number is %s.", number.text).text);
}
