#include "ui/panel.h"

#define LEAST_COLUMNS 8
#define WIDE_COLUMNS 16
#define FIGURES_COLUMNS 19
#define MOST_COLUMNS 22
#define MESSAGE_ROWS 4
#define SPACIOUS_SCREEN 110 /* columns, from which the field can spare a wide panel */

Canvas panel_measure(App *app, Rect *area)
{
    Surface *surface = app->surface;
    int least = surface->columns >= SPACIOUS_SCREEN ? WIDE_COLUMNS + 1 : LEAST_COLUMNS;
    Rect room = {0, 1, surface->columns - least - 1, surface->rows - 2};
    int spare = surface->columns - app_canvas(app, room).area.columns - 1;
    int columns = int_clamp(spare, least, MOST_COLUMNS);
    room.columns = surface->columns - columns - 1;
    Canvas canvas = app_canvas(app, room);
    Rect field = canvas.area;
    *area = (Rect){field.column + field.columns + 1, field.row, columns - (columns > LEAST_COLUMNS),
                   surface->rows - 1 - field.row};
    return canvas;
}

ViewTurn panel_turn(App *app)
{
    return panel_measure(app, &(Rect){0}).turned ? VIEW_TURNED : VIEW_UPRIGHT;
}

Canvas panel_lay_out(App *app, Rect *area)
{
    surface_ground(app->surface, surface_rect(app->surface), palette_ink(INK_PANEL));
    return panel_measure(app, area);
}

Canvas panel_lay_out_wide(App *app, Rect *area)
{
    Surface *surface = app->surface;
    Canvas canvas = panel_lay_out(app, area);
    if (area->columns >= FIGURES_COLUMNS || surface->columns < 3 * FIGURES_COLUMNS)
        return canvas;
    Rect room = {0, 1, surface->columns - FIGURES_COLUMNS - 2, surface->rows - 2};
    *area = (Rect){room.columns + 1, 1, FIGURES_COLUMNS, room.rows};
    return canvas_fit(surface, room, canvas.turned ? VIEW_TURNED : VIEW_UPRIGHT);
}

/* Returns false, and writes nothing, if the area has no clear place of this size. */
static bool write_where_empty(Surface *surface, Rect area, Rect room, Ink ink, const char *text)
{
    if (!surface_find_room(surface, area, &room))
        return false;
    for (int i = 0; i < room.columns * room.rows; i++)
        surface_put(surface, room.column + i % room.columns, room.row + i / room.columns, ' ', ink,
                    LAYER_TEXT);
    text_wrap(surface, (Rect){room.column + 1, room.row, room.columns - 2, room.rows}, ink, text);
    return true;
}

/* Some rows along the field's top or its foot. */
static Rect edge_of(Rect field, bool top, int rows)
{
    rows = int_min(rows, field.rows);
    return (Rect){field.column, top ? field.row : field.row + field.rows - rows, field.columns,
                  rows};
}

void panel_caption(const Canvas *canvas, const char *name)
{
    Rect field = canvas->area;
    Rect room = {field.column + 1, field.row, int_min(text_width(name) + 2, field.columns - 2), 1};
    if (*name && field.rows > APP_MIN_ROWS &&
        !write_where_empty(canvas->surface, edge_of(field, true, 2), room, INK_DIM, name))
        write_where_empty(canvas->surface, edge_of(field, false, 2), room, INK_DIM, name);
}

/* The narrowest block of this many rows, in the middle of the field's foot. */
static Rect block_for(const Canvas *canvas, const char *text, int rows)
{
    Rect field = canvas->area;
    Rect room = {.columns = text_width(text) / rows};
    while (room.columns + 2 <= field.columns &&
           text_wrap(canvas->surface, room, INK_TEXT, text) > rows)
        room.columns++;
    return (Rect){field.column + (field.columns - room.columns) / 2 - 1,
                  field.row + field.rows - rows, room.columns + 2, rows};
}

bool panel_message(const Canvas *canvas, Ink ink, const char *text)
{
    Surface *surface = canvas->surface;
    Rect field = canvas->area;
    Rect below = {field.column, field.row + field.rows, field.columns, 1};
    if (!*text || (below.row < surface->rows - 1 &&
                   write_where_empty(surface, below, block_for(canvas, text, 1), ink, text)))
        return true;
    /* The middle is where the play is, so every shape is tried along the foot and the top first. */
    for (int place = 0; place < 3; place++)
        for (int rows = 1; rows <= MESSAGE_ROWS && 2 * rows < field.rows; rows++)
            if (write_where_empty(surface, place < 2 ? edge_of(field, place, rows + 1) : field,
                                  block_for(canvas, text, rows), ink, text))
                return true;
    text_footnote(surface, ink, INK_PANEL, text);
    return false;
}

bool panel_is_wide(const Panel *panel)
{
    return panel->area.columns >= WIDE_COLUMNS;
}

bool panel_is_tall(const Panel *panel)
{
    return panel->area.rows > APP_MIN_ROWS;
}

Writer panel_line(Panel *panel)
{
    return text_line(panel->surface, panel->area, panel->line++);
}

void panel_gap(Panel *panel)
{
    panel->line += panel_is_tall(panel);
}

void panel_reading(Panel *panel, const char *label, Ink ink, const char *format, ...)
{
    char value[64];
    FORMAT_INTO(value, format);
    bool one_line = panel_is_wide(panel) || !*label || !*value;
    if (panel->line + (one_line ? 1 : 2) > panel->area.rows) {
        panel->line = panel->area.rows;
        return;
    }
    Writer writer = panel_line(panel);
    text_write(&writer, ink == INK_ACCENT ? ink : INK_DIM, label);
    text_right(one_line ? writer : panel_line(panel), ink, value);
}
