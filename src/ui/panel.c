#include "ui/panel.h"

#define LEAST_COLUMNS 8
#define WIDE_COLUMNS 16
#define FIGURES_COLUMNS 19
#define MOST_COLUMNS 22
#define OTHER_ROWS 3        /* the header, the message and the key bar */
#define SPACIOUS_SCREEN 110 /* columns, from which the field can spare a wide panel */

Canvas panel_measure(App *app, Rect *area)
{
    Surface *surface = app->surface;
    int least = surface->columns >= SPACIOUS_SCREEN ? WIDE_COLUMNS + 1 : LEAST_COLUMNS;
    Rect room = {0, 1, surface->columns - least - 1, surface->rows - OTHER_ROWS};
    int spare = surface->columns - app_canvas(app, room).area.columns - 1;
    int columns = int_clamp(spare, least, MOST_COLUMNS);
    room.columns = surface->columns - columns - 1;
    Canvas canvas = app_canvas(app, room);
    Rect field = canvas.area;
    *area = (Rect){field.column + field.columns + 1, field.row, columns - (columns > LEAST_COLUMNS),
                   room.row + room.rows - field.row};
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
    Rect room = {0, 1, surface->columns - FIGURES_COLUMNS - 2, surface->rows - OTHER_ROWS};
    *area = (Rect){room.columns + 1, 1, FIGURES_COLUMNS, room.rows};
    return canvas_fit(surface, room, canvas.turned ? VIEW_TURNED : VIEW_UPRIGHT);
}

bool panel_message(Surface *surface, const char *caption, Ink ink, const char *text)
{
    Rect row = {0, surface->rows - 2, surface->columns, 1};
    Writer writer = text_line(surface, (Rect){1, row.row, row.columns - 1, 1}, 0);
    int spare = writer.end - writer.column - text_width(text);
    if (spare < 0) {
        text_footnote(surface, ink, INK_PANEL, text);
        return false;
    }
    surface_fill(surface, row, INK_PANEL);
    if (*caption && (!*text || text_width(caption) + 2 <= spare)) {
        text_write(&writer, INK_GOLD, caption);
        writer.column += 2;
    }
    text_write(&writer, ink, text);
    return true;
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
