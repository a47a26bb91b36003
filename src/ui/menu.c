#include "ui/menu.h"

#include <stdlib.h>

#include "ui/dialog.h"

#define TEXT_COLUMNS 44

static const Binding bindings[] = {
    [MENU_UP] = {"up", "Up k", "move"},
    [MENU_DOWN] = {"down", "Down j", NULL},
    [MENU_LEFT] = {"left", "Left h", "change"},
    [MENU_RIGHT] = {"right", "Right l", NULL},
    [MENU_PAGE_UP] = {"page-up", "PageUp", "move by a page"},
    [MENU_PAGE_DOWN] = {"page-down", "PageDown", NULL},
    [MENU_FIRST] = {"first", "Home", "go to either end"},
    [MENU_LAST] = {"last", "End", NULL},
    [MENU_CHOOSE] = {"choose", "Enter Space", "choose; so does an item's letter, or a click"},
    [MENU_BACK] = {"back", "Escape", "go back"},
};

const Keymap menu_keys = KEYMAP("menu", bindings);

void menu_add(Menu *menu, int id, char hotkey, const char *label, const char *detail)
{
    menu->items = mem_grow(menu->items, menu->count, sizeof(MenuItem));
    MenuItem *item = &menu->items[menu->count++];
    item->id = id;
    item->hotkey = hotkey;
    text_format(item->label, sizeof item->label, "%s", label);
    text_format(item->detail, sizeof item->detail, "%s", detail ? detail : "");
}

void menu_clear(Menu *menu)
{
    free(menu->items);
    menu->items = NULL;
    menu->count = 0;
}

void menu_select(Menu *menu, int id)
{
    menu->selected = int_clamp(menu->selected, 0, menu->count - 1);
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].id == id)
            menu->selected = i;
}

int menu_selected(const Menu *menu)
{
    return menu->selected < menu->count ? menu->items[menu->selected].id : MENU_NOTHING;
}

static int indent(const Menu *menu)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].hotkey)
            return 5;
    return 2;
}

/* The columns that it would like. */
static int menu_width(const Menu *menu)
{
    int width = 0;
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        width = int_max(width, text_width(item->label) + 2 + text_width(item->detail));
    }
    return indent(menu) + width + 2;
}

static void paint_item(const Menu *menu, int index, Surface *surface, Rect line)
{
    const MenuItem *item = &menu->items[index];
    bool selected = index == menu->selected && item->id != MENU_NOTHING;
    Writer writer = text_line(surface, line, 0);
    if (item->id != MENU_NOTHING) {
        if (selected)
            surface_select(surface, line);
        text_printf(&writer, INK_ACCENT, "%s %c", selected ? "▸" : " ",
                    item->hotkey ? item->hotkey : ' ');
        writer.column = line.column + indent(menu);
    }
    writer.end -= 1 + (menu->count > menu->area.rows); /* clear of the arrows */
    text_write(&writer,
               item->id == MENU_NOTHING ? INK_INFO
               : selected               ? INK_BRIGHT
                                        : INK_TEXT,
               item->label);
    writer.column++;
    text_right(writer, selected ? INK_TEXT : INK_DIM, item->detail);
}

void menu_paint(Menu *menu, Surface *surface, Rect area)
{
    int margin = area.rows > 2; /* the next item shows, or the heading above */
    menu->area = area;
    menu->top =
        int_clamp(menu->top, menu->selected + margin - area.rows + 1, menu->selected - margin);
    menu->top = int_clamp(menu->top, 0, menu->count - area.rows);
    for (int row = 0; row < area.rows && menu->top + row < menu->count; row++)
        paint_item(menu, menu->top + row, surface,
                   (Rect){area.column, area.row + row, area.columns, 1});
    area.column += area.columns - 1;
    area.columns = 1;
    if (menu->top > 0)
        text_right(text_line(surface, area, 0), INK_ACCENT, "↑");
    if (menu->top + area.rows < menu->count)
        text_right(text_line(surface, area, area.rows - 1), INK_ACCENT, "↓");
}

/* Goes to an item, or past headings to the next that can be chosen. */
static void move_to(Menu *menu, int index, int direction)
{
    for (int tries = 0; tries < menu->count; tries++, index += direction) {
        if (menu->items[int_wrap(index, menu->count)].id != MENU_NOTHING) {
            menu->selected = int_wrap(index, menu->count);
            return;
        }
    }
}

static int pointed_at(const Menu *menu, const Input *input)
{
    if (input->kind == INPUT_KEY)
        for (int i = 0; i < menu->count; i++)
            if (input->key[0] == menu->items[i].hotkey && !input->key[1])
                return i;
    int index = menu->top + input->row - menu->area.row;
    bool click = input_is_click(input) && rect_holds(menu->area, input->column, input->row);
    return click && index < menu->count ? index : MENU_NOTHING;
}

int menu_input(Menu *menu, const Input *input, int action)
{
    int page = int_max(menu->area.rows - 1, 1);
    int index = action == NO_ACTION ? pointed_at(menu, input) : MENU_NOTHING;
    if (action == MENU_UP || input->button == WHEEL_UP)
        move_to(menu, menu->selected - 1, -1);
    else if (action == MENU_DOWN || input->button == WHEEL_DOWN)
        move_to(menu, menu->selected + 1, 1);
    else if (action == MENU_PAGE_UP || action == MENU_FIRST)
        move_to(menu, action == MENU_FIRST ? 0 : int_max(menu->selected - page, 0), 1);
    else if (action == MENU_PAGE_DOWN || action == MENU_LAST)
        move_to(
            menu,
            int_min(menu->selected + (action == MENU_LAST ? menu->count : page), menu->count - 1),
            -1);
    else if (index != MENU_NOTHING && menu->items[index].id != MENU_NOTHING)
        menu->selected = index;
    else if (action != MENU_CHOOSE)
        return MENU_NOTHING;
    return action == MENU_CHOOSE || index != MENU_NOTHING ? menu_selected(menu) : MENU_NOTHING;
}

void menu_key_bar(App *app, const char *choose)
{
    const KeyHint hints[] = {{&menu_keys, MENU_UP, 2, "move"},
                             {&menu_keys, MENU_CHOOSE, 1, choose},
                             {&menu_keys, MENU_BACK, 1, "back"}};
    dialog_key_bar(app, app->surface, hints + (choose ? 0 : 2), choose ? 3 : 1);
}

bool menu_close_on_key(Screen *screen, const Input *input, int action)
{
    (void)input;
    if (action == MENU_BACK || action == MENU_CHOOSE)
        app_close(screen);
    return true;
}

typedef struct {
    Screen screen;
    Menu menu;
    Rect box;
    char title[NAME_SIZE], text[sizeof(Error)];
    void (*chosen)(void *context, int id);
    void *context;
} Popup;

Rect menu_paint_dialog(App *app, const char *title, const char *text, Menu *menu)
{
    Surface *surface = app->surface;
    int columns = int_max(menu_width(menu), int_min(text_width(text), TEXT_COLUMNS));
    columns = int_min(columns, surface->columns - 4);
    int above = text_wrap(surface, (Rect){.columns = columns}, INK_TEXT, text);
    above = int_min(above + (above > 0), surface->rows - 6);
    menu_key_bar(app, "choose");
    Rect room = dialog_box(
        surface, title, columns,
        int_min(above + menu->count, surface->rows - (surface->rows > APP_MIN_ROWS ? 4 : 0)));
    text_wrap(surface, (Rect){room.column, room.row, room.columns, above}, INK_TEXT, text);
    menu_paint(menu, surface,
               (Rect){room.column, room.row + above, room.columns, room.rows - above});
    return (Rect){room.column - 2, room.row - 1, room.columns + 4, room.rows + 2};
}

static void draw(Screen *screen, Surface *surface)
{
    (void)surface;
    Popup *popup = (Popup *)screen;
    popup->box = menu_paint_dialog(screen->app, popup->title, popup->text, &popup->menu);
}

static void close_popup(Screen *screen)
{
    menu_clear(&((Popup *)screen)->menu);
}

static bool take(Screen *screen, const Input *input, int action);

static const ScreenKind kind = {"menu",       .keys = &menu_keys, .overlay = true,
                                .draw = draw, .input = take,      .close = close_popup};

/* A parent has another role, or a new menu would take its place. */
static const ScreenKind parent_kind = {
    "menu",       .keys = &menu_keys, .role = "parent menu", .overlay = true,
    .draw = draw, .input = take,      .close = close_popup};

static Screen *lowest_parent(Screen *dialog)
{
    while (dialog->below && dialog->below->kind == &parent_kind)
        dialog = dialog->below;
    return dialog;
}

void menu_close_with_parents(Screen *dialog)
{
    app_close(lowest_parent(dialog));
}

ParentMenus menu_detach_parents(Screen *dialog)
{
    ParentMenus parents = {dialog->below, lowest_parent(dialog)->below};
    dialog->below = parents.base;
    app_close(dialog);
    return parents;
}

void menu_attach_parents(App *app, ParentMenus parents)
{
    if (app->top && app->top->kind->overlay && app->top->below == parents.base) {
        app->top->below = parents.nearest;
        return;
    }
    while (parents.nearest != parents.base) {
        Screen *parent = parents.nearest;
        parents.nearest = parent->below;
        close_popup(parent);
        free(parent);
    }
}

/* The app frees a screen that has been closed, so it is a copy that becomes the parent. */
static void choose(Popup *popup, int id)
{
    Popup *parent = mem_zeroed(1, sizeof *parent);
    *parent = *popup;
    parent->screen.kind = &parent_kind;
    popup->menu = (Menu){0};
    popup->screen.below = &parent->screen;
    ParentMenus parents = menu_detach_parents(&popup->screen);
    popup->chosen(popup->context, id);
    menu_attach_parents(popup->screen.app, parents);
}

static bool take(Screen *screen, const Input *input, int action)
{
    Popup *popup = (Popup *)screen;
    int id = menu_input(&popup->menu, input, action);
    if (id != MENU_NOTHING)
        choose(popup, id);
    else if (action == MENU_BACK)
        app_close(screen);
    else if (input_is_click(input) && !rect_holds(popup->box, input->column, input->row))
        menu_close_with_parents(screen);
    return true;
}

void menu_open(App *app, const char *title, const char *text, Menu *menu,
               void (*chosen)(void *context, int id), void *context)
{
    Popup *popup = app_push(app, &kind, sizeof *popup);
    text_format(popup->title, sizeof popup->title, "%s", title);
    text_format(popup->text, sizeof popup->text, "%s", text ? text : "");
    app_announce(app, popup->text);
    popup->menu = *menu;
    popup->chosen = chosen;
    popup->context = context;
    *menu = (Menu){0};
}
