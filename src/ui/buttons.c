#include "ui/buttons.h"

#include "draw/text.h"

#define PREFIX_COLUMNS 3 /* columns for the pointer, the hotkey and a space */

/* How many buttons have their whole label, and the columns that follow each label. */
typedef struct {
    int full_labels, gap;
} ButtonStyle;

static const char *label_of(const Menu *menu, ButtonStyle style, int index)
{
    return index < style.full_labels ? menu->items[index].label : menu->items[index].detail;
}

static int width_of(const Menu *menu, ButtonStyle style, int first, int end)
{
    int width = 0;
    for (int i = first; i < end; i++)
        width += PREFIX_COLUMNS + text_width(label_of(menu, style, i)) + style.gap;
    return width;
}

static ButtonStyle style_of(const Menu *menu)
{
    const ButtonStyle styles[] = {{menu->count, 2}, {menu->count, 1}, {2, 1},
                                  {1, 1},           {0, 1},           {0, 0}};
    for (int i = 0; i < COUNT(styles); i++)
        if (width_of(menu, styles[i], 0, menu->count) <= menu->area.columns)
            return styles[i];
    return (ButtonStyle){0, 1};
}

/* Empty for a button that is scrolled away. */
static Rect place_of(const Menu *menu, int index)
{
    ButtonStyle style = style_of(menu);
    Rect area = menu->area;
    int spare = area.columns - width_of(menu, style, 0, menu->count);
    int margin = spare < 0 ? 1 : spare / 2; /* for an arrow, or to centre them */
    Rect place = {margin + width_of(menu, style, menu->top, index), area.row,
                  width_of(menu, style, index, index + 1), 1};
    return index >= menu->top && place.column + place.columns <= area.columns - margin ? place
                                                                                       : (Rect){0};
}

void buttons_paint(Menu *menu, Surface *surface)
{
    menu->area = (Rect){0, surface->rows - 1, surface->columns, 1};
    for (menu->top = 0; menu->top < menu->selected && !place_of(menu, menu->selected).columns;)
        menu->top++;
    surface_fill(surface, menu->area, INK_PANEL);
    for (int i = 0; i < menu->count; i++) {
        bool selected = i == menu->selected;
        Rect place = place_of(menu, i);
        Writer writer = text_line(surface, place, 0);
        if (selected)
            surface_select(surface, place);
        text_printf(&writer, INK_ACCENT, "%s%c ", selected ? "▸" : " ", menu->items[i].hotkey);
        text_write(&writer, selected ? INK_BRIGHT : INK_TEXT, label_of(menu, style_of(menu), i));
    }
    if (menu->top > 0)
        surface_put(surface, 0, menu->area.row, U'←', INK_ACCENT, LAYER_TEXT);
    if (!place_of(menu, menu->count - 1).columns)
        text_right(text_line(surface, menu->area, 0), INK_ACCENT, "→");
}

int buttons_input(Menu *menu, const Input *input, int action)
{
    if (!input_is_click(input))
        return menu_input(menu, input,
                          action == MENU_LEFT    ? MENU_UP
                          : action == MENU_RIGHT ? MENU_DOWN
                                                 : action);
    for (int i = 0; i < menu->count; i++) {
        if (rect_holds(place_of(menu, i), input->column, input->row)) {
            menu->selected = i;
            return menu_selected(menu);
        }
    }
    /* A click at either end brings on the next button that is out of sight. */
    int way = input->column < menu->area.columns / 2 ? -1 : 1;
    for (int i = menu->selected; input->row == menu->area.row && i >= 0 && i < menu->count;
         i += way) {
        if (!place_of(menu, i).columns) {
            menu->selected = i;
            break;
        }
    }
    return MENU_NOTHING;
}
