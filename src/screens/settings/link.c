/* A link number, with which a player of an open box adds another SSH key, and the place to type one
 * that came from there. */
#include "arcade/door.h"
#include "arcade/keys.h"
#include "screens/settings/settings.h"
#include "ui/dialog.h"
#include "ui/menu.h"
#include "ui/text_prompt.h"

#define BOX_COLUMNS 52

typedef struct {
    Screen screen;
    Text number;
    Text words; /* the advice, or the answer to what was typed */
    TextPrompt prompt;
} LinkScreen;

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_CHOOSE, 1, "link"},
                                    {&menu_keys, MENU_BACK, 1, "back"}};
    const LinkScreen *view = (LinkScreen *)screen;
    int columns = int_min(BOX_COLUMNS, surface->columns - 4);
    int rows = text_wrap(surface, (Rect){.columns = columns}, INK_TEXT, view->words.text);
    dialog_key_bar(screen->app, surface, hints, COUNT(hints));
    Rect room = dialog_box(surface, "Link another key", columns, rows + 4);
    text_centre(text_line(surface, room, 0), INK_GOLD, view->number.text);
    text_wrap_from(surface, (Rect){room.column, room.row, room.columns, room.rows - 1},
                   1 + (room.rows > rows + 2), INK_TEXT, view->words.text);
    Writer field = text_line(surface, room, room.rows - 1);
    text_write(&field, INK_ACCENT, "Other key's number  ");
    text_prompt_paint(&view->prompt, field);
}

static bool take(Screen *screen, const Input *input, int action)
{
    (void)action;
    LinkScreen *view = (LinkScreen *)screen;
    Error error;
    TextPromptState state = text_prompt_input(&view->prompt, input);
    if (state == TEXT_PROMPT_TYPING)
        return true;
    if (state == TEXT_PROMPT_CANCELLED || !*view->prompt.text) {
        app_close(screen);
        return true;
    }
    if (door_link(screen->app->profile, view->prompt.text, &view->words, &error))
        view->prompt = (TextPrompt){0};
    else
        view->words = text_of("Sorry, %s.", error.text);
    app_announce(screen->app, view->words.text);
    return true;
}

static const ScreenKind kind = {"link", .overlay = true, .draw = draw, .input = take};

void link_open(App *app)
{
    LinkScreen *view = app_push(app, &kind, sizeof *view);
    Error error;
    view->screen.typing = true;
    bool offered = keys_offer_link(app->profile, &view->number, &error);
    view->words = offered ? keys_link_advice() : text_of("Sorry, %s.", error.text);
    if (!offered)
        *view->number.text = '\0';
    app_announce(app, offered ? text_of("Your link number is %s.", view->number.text).text
                              : view->words.text);
}
