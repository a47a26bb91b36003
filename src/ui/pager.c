#include "ui/pager.h"

#include <stdlib.h>
#include <string.h>

#include "ui/dialog.h"
#include "ui/menu.h"

#define MOST_COLUMNS 76
#define LEAST_BODY_COLUMNS 22

typedef struct {
    Screen screen;
    char title[NAME_SIZE];
    char *text;
    int top, page;
} Pager;

/* The width of the first column, in the lines from here to the next blank one. */
static int key_columns(const Surface *surface, const char *text)
{
    int widest = 0;
    while (*text && *text != '\n') {
        size_t length = strcspn(text, "\t\n");
        Text keys = text_of("%.*s", (int)length, text);
        if (text[length] == '\t')
            widest = int_max(widest, text_width(dialog_spell_keys(surface, keys.text).text));
        text += strcspn(text, "\n");
        text += *text != '\0';
    }
    return widest + 2;
}

/* Lays the text out from row `top` on, and returns how many rows all of it takes. */
static int flow(Surface *surface, Rect room, const char *text, int top)
{
    int row = 0;
    int column = key_columns(surface, text);
    while (*text) {
        char line[1024];
        size_t length = strcspn(text, "\n");
        text_format(line, sizeof line, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
        if (length == 0)
            column = key_columns(surface, text);
        char *tab = strchr(line, '\t');
        int indent = 0;
        if (tab) {
            *tab = '\0';
            Writer keys = text_line(surface, room, row - top);
            Text spelt = dialog_spell_keys(surface, line);
            text_write(&keys, INK_BRIGHT, spelt.text);
            indent = room.columns - column < LEAST_BODY_COLUMNS ? 2 : column;
            row += text_width(spelt.text) >= indent;
        }
        bool heading = !tab && strncmp(line, "# ", 2) == 0;
        Rect body = {room.column + indent, room.row, room.columns - indent, room.rows};
        const char *words = tab ? tab + 1 : line + (heading ? 2 : 0);
        Ink ink = heading                                 ? INK_INFO
                  : strncmp(words, "▇", strlen("▇")) == 0 ? INK_ACCENT
                                                          : INK_TEXT;
        row += int_max(1, text_wrap_from(surface, body, row - top, ink, words));
    }
    return row;
}

static void draw(Screen *screen, Surface *surface)
{
    static const KeyHint hints[] = {{&menu_keys, MENU_UP, 2, "scroll"},
                                    {&menu_keys, MENU_PAGE_DOWN, 1, "more"},
                                    {&menu_keys, MENU_BACK, 1, "back"}};
    Pager *pager = (Pager *)screen;
    int columns = int_min(MOST_COLUMNS, surface->columns - 4);
    int rows = flow(surface, (Rect){.columns = columns}, pager->text, 0);
    Rect outside = {(surface->columns - columns - 4) / 2, 0, columns + 4,
                    int_min(rows + 2, surface->rows - 1)};
    outside.row = (surface->rows - 1 - outside.rows) / 2;
    Rect room = dialog_box_at(surface, pager->title, outside);
    pager->page = room.rows - 1;
    pager->top = int_clamp(pager->top, 0, rows - room.rows);
    const char *more = pager->top + room.rows < rows ? " more ↓ " : "";
    flow(surface, room, pager->text, pager->top);
    room.rows++;
    text_right(text_line(surface, room, room.rows - 1), INK_ACCENT, more);
    int first = rows > pager->page + 1 ? 0 : COUNT(hints) - 1;
    dialog_key_bar(screen->app, surface, hints + first, COUNT(hints) - first);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Pager *pager = (Pager *)screen;
    bool click = input_is_click(input);
    if (action == MENU_BACK || action == MENU_CHOOSE || click)
        app_close(screen);
    else if (action == MENU_UP || input->button == WHEEL_UP)
        pager->top--;
    else if (action == MENU_DOWN || input->button == WHEEL_DOWN)
        pager->top++;
    else if (action == MENU_PAGE_UP || action == MENU_LEFT)
        pager->top -= pager->page;
    else if (action == MENU_PAGE_DOWN || action == MENU_RIGHT)
        pager->top += pager->page;
    else if (action == MENU_FIRST || action == MENU_LAST)
        pager->top = action == MENU_FIRST ? 0 : (int)strlen(pager->text);
    return true;
}

static void close_pager(Screen *screen)
{
    free(((Pager *)screen)->text);
}

#define PAGER(name)                                                                                \
    {                                                                                              \
        name, .keys = &menu_keys, .overlay = true, .draw = draw, .input = take,                    \
              .close = close_pager                                                                 \
    }

static const ScreenKind kinds[] = {PAGER("help"), PAGER("records")};

void pager_open(App *app, PagerKind kind, const char *title, Buffer *text)
{
    Pager *pager = app_push(app, &kinds[kind], sizeof *pager);
    text_format(pager->title, sizeof pager->title, "%s", title);
    pager->text = text->bytes;
}
