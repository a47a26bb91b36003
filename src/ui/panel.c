#include "ui/panel.h"

#define LEAST_COLUMNS 8
#define WIDE_COLUMNS 16
#define MOST_COLUMNS 22
#define SPACIOUS_SCREEN 110 /* columns, from which the field can spare a wide panel */

Canvas panel_lay_out(App *app, Rect *area)
{
    const Surface *surface = app->surface;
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

void panel_caption(const Canvas *canvas, const char *name)
{
    Rect field = canvas->area;
    Writer writer =
        text_line(canvas->surface, (Rect){field.column + 2, field.row, field.columns - 4, 1}, 0);
    if (*name && field.rows > APP_MIN_ROWS)
        text_printf(&writer, INK_DIM, " %s ", name);
}

void panel_message(const Canvas *canvas, Vec clear, Ink ink, const char *text)
{
    Surface *surface = canvas->surface;
    Rect field = canvas->area;
    Rect room = {0, 0, int_min(text_width(text), surface->columns - 2), 0};
    room.rows = int_min(text_wrap(surface, room, ink, text), 2);
    room.column = int_clamp(field.column + (field.columns - room.columns) / 2, 1,
                            surface->columns - 1 - room.columns);
    room.row = int_min(field.row + field.rows, surface->rows - 2);
    Rect blank = {room.column - 1, room.row, room.columns + 2, room.rows};
    Rect at = canvas_cell(canvas, clear);
    if (room.rows == 1 && rect_holds(blank, at.column, at.row)) {
        room.row = field.row;
        blank = (Rect){field.column, room.row, field.columns, 1};
    }
    if (room.columns + 2 > field.columns)
        blank = (Rect){0, room.row, surface->columns, room.rows};
    surface_fill(surface, blank, INK_SPACE);
    text_wrap(surface, room, ink, text);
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
