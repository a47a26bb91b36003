/* The share screen, and what is printed after quitting. The text stands at the left edge with
 * nothing beside it, and the mouse is the terminal's, so that it can be selected where no
 * clipboard is in reach. The result and the code are copied apart: only the result spoils nothing.
 */
#include "screens/golf/finale.h"

#include <string.h>

#include "draw/text.h"
#include "formats/code.h"
#include "screens/golf/golf.h"
#include "ui/buttons.h"

#define PARTING_BYTES 4000

enum { RESULT, CODE, BACK };

typedef struct {
    Screen screen;
    Share share;
    Buffer challenge;
    int copied;          /* the part */
    const char *outcome; /* of that */
    int top, page, code_row;
    Menu menu;
} ShareScreen;

/* The fonts that lack braille, the console's among them, lack emoji too. */
static void write_result(Buffer *out, const App *app, const Share *share)
{
    bool emoji = app->surface && app->surface->look.glyphs == GLYPHS_BRAILLE;
    share_write(out, share, emoji ? SHARE_EMOJI : SHARE_PLAIN);
}

void finale_leave_share(App *app, const Game *game, const Share *share)
{
    /* What is printed after a long session is limited, but a ranked round always has its place. */
    if (!game_status(game).saved || (!share->record->ranked && app->parting.size >= PARTING_BYTES))
        return;
    Buffer text = {0};
    write_result(&text, app, share);
    app_leave_lines(app, text.bytes);
    buffer_free(&text);
}

static void copy(ShareScreen *sharing, int part)
{
    App *app = sharing->screen.app;
    Buffer text = {0};
    if (part == RESULT)
        write_result(&text, app, &sharing->share);
    else
        buffer_text(&text, sharing->challenge.bytes);
    sharing->copied = part;
    sharing->top = part == RESULT ? 0 : sharing->code_row;
    sharing->outcome = app_copy(app, text.bytes);
    app_announce(app, sharing->outcome);
    app_leave_lines(app, text.bytes);
    buffer_free(&text);
}

/* Returns the next row. What has been copied is the brighter, and says so beneath. */
static int flow_part(const ShareScreen *sharing, Surface *surface, Rect room, int row, int part,
                     const char *text)
{
    bool copied = part == sharing->copied;
    const char *heading = part == RESULT ? "Your result, which spoils nothing"
                          : sharing->share.record->round.players > 1
                              ? "For a friend to watch this round"
                              : "For a friend to play beside your shots";
    row += text_wrap_from(surface, room, row, INK_ACCENT, heading) + 1;
    row += text_wrap_from(surface, room, row, copied ? INK_BRIGHT : INK_TEXT, text) + 1;
    if (part == CODE)
        row += text_wrap_from(
            surface, room, row, INK_DIM,
            text_of("%s paste it at the title, or run: %.*sCODE",
                    text_width(text) > room.columns + 1 ? "Send all its lines. They" : "They",
                    (int)(text - sharing->challenge.bytes), sharing->challenge.bytes)
                .text);
    if (copied) {
        row += text_wrap_from(surface, room, row, INK_INFO, sharing->outcome);
        row += text_wrap_from(
            surface, room, row, INK_DIM,
            "You can also select it with the mouse, and it is printed when you quit.");
    }
    return row + (copied || part == CODE);
}

/* Returns the rows that it all takes. */
static int flow(ShareScreen *sharing, Surface *surface, Rect room)
{
    Buffer result = {0};
    write_result(&result, sharing->screen.app, &sharing->share);
    int row = flow_part(sharing, surface, room, -sharing->top, RESULT, result.bytes);
    sharing->code_row = row + sharing->top;
    if (sharing->challenge.size)
        row = flow_part(sharing, surface, room, row, CODE,
                        strstr(sharing->challenge.bytes, CODE_PREFIX));
    else
        row +=
            text_wrap_from(surface, room, row, INK_DIM, "This round is too long for a code.") + 1;
    buffer_free(&result);
    return row + sharing->top - 1;
}

static void draw(Screen *screen, Surface *surface)
{
    ShareScreen *sharing = (ShareScreen *)screen;
    Rect room = {0, 0, surface->columns, surface->rows - 1};
    int hidden = flow(sharing, surface, (Rect){.columns = room.columns}) - room.rows;
    sharing->page = room.rows - 1;
    sharing->top = int_clamp(sharing->top, 0, int_max(hidden, 0));
    flow(sharing, surface, room);
    buttons_paint(&sharing->menu, surface);
    if (hidden > 0)
        text_right(text_line(surface, sharing->menu.area, 0), INK_ACCENT,
                   sharing->top < hidden ? "↓" : "↑");
}

static bool take(Screen *screen, const Input *input, int action)
{
    ShareScreen *sharing = (ShareScreen *)screen;
    int id = MENU_NOTHING;
    if (action == MENU_UP || action == MENU_DOWN)
        sharing->top += action == MENU_UP ? -1 : 1;
    else if (action == MENU_PAGE_UP || action == MENU_PAGE_DOWN)
        sharing->top += action == MENU_PAGE_UP ? -sharing->page : sharing->page;
    else if (action == MENU_FIRST || action == MENU_LAST)
        sharing->top = action == MENU_FIRST ? 0 : sharing->code_row + (int)sharing->challenge.size;
    else if (!(action == MENU_CHOOSE && app_key_is_held(screen->app)))
        id = action == MENU_BACK ? BACK : buttons_input(&sharing->menu, input, action);
    if (id == BACK)
        app_close(screen);
    else if (id != MENU_NOTHING)
        copy(sharing, id);
    return true;
}

static void close_sharing(Screen *screen)
{
    buffer_free(&((ShareScreen *)screen)->challenge);
    menu_clear(&((ShareScreen *)screen)->menu);
}

static const ScreenKind kind = {"share",      .keys = &menu_keys, .selectable = true,
                                .draw = draw, .input = take,      .close = close_sharing};

void finale_share_open(App *app, Share share)
{
    ShareScreen *sharing = app_push(app, &kind, sizeof *sharing);
    sharing->share = share;
    menu_add(&sharing->menu, RESULT, 'c', "Copy the result", "Result");
    if (share_write_challenge(&sharing->challenge, share.record))
        menu_add(&sharing->menu, CODE, 'r', "Copy the code", "Code");
    menu_add(&sharing->menu, BACK, 'x', "Back", "Back");
    menu_select(&sharing->menu, BACK);
    copy(sharing, RESULT);
}
