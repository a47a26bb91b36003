#include "draw/canvas.h"

#include <string.h>

#include "core/hole.h"
#include "core/trig.h"

/* Keeps the field's far edges inside the last dot. */
#define EDGE_MARGIN 0.01
#define FAR_AWAY 1e6

static Vec extent(bool turned)
{
    return turned ? vec(FIELD_HEIGHT, FIELD_WIDTH) : vec(FIELD_WIDTH, FIELD_HEIGHT);
}

static double best_scale(const Surface *surface, Rect room, bool turned)
{
    Vec size = extent(turned);
    return fmin((room.columns * CELL_DOT_COLUMNS - EDGE_MARGIN) / size.x,
                (room.rows * CELL_DOT_ROWS - EDGE_MARGIN) / size.y * surface->aspect);
}

Canvas canvas_fit(Surface *surface, Rect room, ViewTurn turn)
{
    room.columns = int_max(room.columns, 1);
    room.rows = int_max(room.rows, 1);
    bool turned = turn == VIEW_AUTO
                      ? best_scale(surface, room, true) > best_scale(surface, room, false)
                      : turn == VIEW_TURNED;
    double scale = best_scale(surface, room, turned);
    Canvas canvas = {surface, .turned = turned, .scale = vec(scale, scale / surface->aspect)};
    Vec dots = vec(extent(turned).x * canvas.scale.x, extent(turned).y * canvas.scale.y);
    Rect *area = &canvas.area;
    area->columns = (int)(dots.x / CELL_DOT_COLUMNS) + 1;
    area->rows = (int)(dots.y / CELL_DOT_ROWS) + 1;
    area->column = room.column + (room.columns - area->columns) / 2;
    area->row = room.row + (room.rows - area->rows) / 2;
    canvas.origin = vec((area->column + area->columns / 2.0) * CELL_DOT_COLUMNS - dots.x / 2,
                        (area->row + area->rows / 2.0) * CELL_DOT_ROWS - dots.y / 2);
    return canvas;
}

Canvas canvas_close_up(Canvas canvas, double scale, Vec eye)
{
    Rect area = canvas.area;
    canvas.close = true;
    canvas.scale = vec(scale, scale / canvas.surface->aspect);
    canvas.origin = vec(0, 0);
    canvas.origin = vec_sub(vec((area.column + floor(area.columns / 2.0) + 0.5) * CELL_DOT_COLUMNS,
                                (area.row + floor(area.rows / 2.0) + 0.5) * CELL_DOT_ROWS),
                            canvas_to_dots(&canvas, eye));
    return canvas;
}

Vec canvas_reach(const Canvas *canvas)
{
    double across = canvas->area.columns * CELL_DOT_COLUMNS / canvas->scale.x / 2;
    double down = canvas->area.rows * CELL_DOT_ROWS / canvas->scale.y / 2;
    return canvas->turned ? vec(down, across) : vec(across, down);
}

Vec canvas_to_dots(const Canvas *canvas, Vec point)
{
    if (canvas->turned)
        point = vec(FIELD_HEIGHT - point.y, point.x);
    return vec_add(canvas->origin, vec(point.x * canvas->scale.x, point.y * canvas->scale.y));
}

Vec canvas_from_dots(const Canvas *canvas, Vec dots)
{
    dots = vec_sub(dots, canvas->origin);
    Vec point = vec(dots.x / canvas->scale.x, dots.y / canvas->scale.y);
    return canvas->turned ? vec(point.y, FIELD_HEIGHT - point.x) : point;
}

Vec canvas_from_cell(const Canvas *canvas, double column, double row)
{
    return canvas_from_dots(canvas,
                            vec((column + 0.5) * CELL_DOT_COLUMNS, (row + 0.5) * CELL_DOT_ROWS));
}

/* Rounds down, and is safe for any value. */
static int floor_to_int(double value)
{
    return (int)floor(fmax(-FAR_AWAY, fmin(value, FAR_AWAY)));
}

Rect canvas_cell(const Canvas *canvas, Vec point)
{
    Vec dots = canvas_to_dots(canvas, point);
    return (Rect){floor_to_int(dots.x / CELL_DOT_COLUMNS), floor_to_int(dots.y / CELL_DOT_ROWS), 1,
                  1};
}

Rect canvas_around(const Canvas *canvas, Vec centre, double radius)
{
    Rect a = canvas_cell(canvas, vec_sub(centre, vec(radius, radius)));
    Rect b = canvas_cell(canvas, vec_add(centre, vec(radius, radius)));
    Rect area = canvas->area;
    int left = int_max(int_min(a.column, b.column), area.column);
    int top = int_max(int_min(a.row, b.row), area.row);
    int right = int_min(int_max(a.column, b.column) + 1, area.column + area.columns);
    int bottom = int_min(int_max(a.row, b.row) + 1, area.row + area.rows);
    return (Rect){left, top, right - left, bottom - top};
}

void canvas_dot(const Canvas *canvas, int x, int y, Pen pen)
{
    int column = x / CELL_DOT_COLUMNS;
    int row = y / CELL_DOT_ROWS;
    if (x < 0 || y < 0 || !rect_holds(canvas->area, column, row))
        return;
    Cell *cell = surface_claim(canvas->surface, column, row, pen.layer);
    if (!cell)
        return;
    cell->dots |= (uint8_t)(1 << (y % CELL_DOT_ROWS * CELL_DOT_COLUMNS + x % CELL_DOT_COLUMNS));
    cell->code = glyph_for_dots(canvas->surface->look, pen.stroke, cell->dots);
    cell->ink = palette_light(pen.ink, PALETTE_TEXT_LEVEL * (1 - pen.fade));
}

void canvas_point(const Canvas *canvas, Vec point, Pen pen)
{
    Vec dots = canvas_to_dots(canvas, point);
    canvas_dot(canvas, floor_to_int(dots.x), floor_to_int(dots.y), pen);
}

void canvas_line(const Canvas *canvas, Vec from, Vec to, Pen pen)
{
    Vec a = canvas_to_dots(canvas, from);
    Vec b = canvas_to_dots(canvas, to);
    int count = int_max(1, floor_to_int(fmax(fabs(b.x - a.x), fabs(b.y - a.y))) + 1);
    for (int i = 0; i <= count; i++) {
        Vec dot = vec_lerp(a, b, (double)i / count);
        canvas_dot(canvas, floor_to_int(dot.x), floor_to_int(dot.y), pen);
    }
}

void canvas_spot(const Canvas *canvas, Vec centre, double dots, uint32_t symbol, Pen pen)
{
    if (glyph_set(canvas->surface->look)->points) {
        if (symbol)
            canvas_symbol(canvas, centre, symbol, pen.ink, pen.layer);
        else
            canvas_point(canvas, centre, pen);
        return;
    }
    int side = int_max((int)(2 * dots + 0.5), 1);
    double middle = (side - 1) / 2.0;
    Vec corner = vec_sub(canvas_to_dots(canvas, centre), vec(middle, middle));
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            if (vec_within(vec(x, y), vec(middle, middle), side / 2.0))
                canvas_dot(canvas, floor_to_int(corner.x) + x, floor_to_int(corner.y) + y, pen);
}

void canvas_circle(const Canvas *canvas, Vec centre, double radius, double gap, Pen pen)
{
    /* A multiple of four marks keeps it symmetrical. */
    int count = 4 * (floor_to_int(TRIG_PI / 2 * radius * canvas->scale.x / fmax(gap, 0.8)) + 1);
    for (int i = 0; i < count; i++)
        canvas_point(canvas, vec_along(centre, trig_heading(360.0 * i / count), radius), pen);
}

void canvas_symbol(const Canvas *canvas, Vec point, uint32_t code, Ink ink, Layer layer)
{
    Rect at = canvas_cell(canvas, point);
    if (rect_holds(canvas->area, at.column, at.row))
        surface_put(canvas->surface, at.column, at.row, code, ink, layer);
}

void canvas_picture(const Canvas *canvas, Vec point, const uint32_t *lines, Ink ink, Layer layer)
{
    Rect middle = canvas_cell(canvas, point);
    int breaks = 0;
    for (const uint32_t *at = lines; *at; at++)
        breaks += *at == '\n';
    for (int row = middle.row - breaks / 2; *lines; row++, lines += *lines == '\n') {
        int length = 0;
        while (lines[length] && lines[length] != '\n')
            length++;
        for (int column = middle.column - length / 2; length > 0; length--, column++, lines++)
            if (rect_holds(canvas->area, column, row))
                surface_put(canvas->surface, column, row, *lines, ink, layer);
    }
}

void canvas_label(const Canvas *canvas, Vec point, const char *text, Ink ink, Layer layer)
{
    const int leeway = 4; /* rows */
    Rect at = canvas_cell(canvas, point);
    Rect near = canvas_around(canvas, point, leeway * CELL_DOT_ROWS / canvas->scale.y);
    at.columns = (int)strlen(text);
    at.column -= at.columns / 2;
    if (!surface_find_room(canvas->surface, near, &at))
        return;
    for (int i = 0; i < at.columns; i++)
        surface_put(canvas->surface, at.column + i, at.row, (unsigned char)text[i], ink, layer);
}
