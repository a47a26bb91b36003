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

Vec canvas_from_cell(const Canvas *canvas, int column, int row)
{
    return canvas_from_dots(canvas,
                            vec((column + 0.5) * CELL_DOT_COLUMNS, (row + 0.5) * CELL_DOT_ROWS));
}

/* Rounds down, and is safe for any value. */
static int whole(double value)
{
    return (int)floor(fmax(-FAR_AWAY, fmin(value, FAR_AWAY)));
}

Rect canvas_cell(const Canvas *canvas, Vec point)
{
    Vec dots = canvas_to_dots(canvas, point);
    return (Rect){whole(dots.x / CELL_DOT_COLUMNS), whole(dots.y / CELL_DOT_ROWS), 1, 1};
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
    cell->code = glyph_for_dots(canvas->surface->look.glyphs, pen.stroke, cell->dots);
    cell->ink = (uint8_t)pen.ink;
}

void canvas_point(const Canvas *canvas, Vec point, Pen pen)
{
    Vec dots = canvas_to_dots(canvas, point);
    canvas_dot(canvas, whole(dots.x), whole(dots.y), pen);
}

void canvas_line(const Canvas *canvas, Vec from, Vec to, Pen pen)
{
    Vec a = canvas_to_dots(canvas, from);
    Vec b = canvas_to_dots(canvas, to);
    int count = int_max(1, whole(fmax(fabs(b.x - a.x), fabs(b.y - a.y))) + 1);
    for (int i = 0; i <= count; i++) {
        Vec dot = vec_lerp(a, b, (double)i / count);
        canvas_dot(canvas, whole(dot.x), whole(dot.y), pen);
    }
}

static void fill_between(const Canvas *canvas, Vec centre, double inner, double outer, Pen pen)
{
    Rect cells = canvas_around(canvas, centre, outer);
    for (int y = cells.row * CELL_DOT_ROWS; y < (cells.row + cells.rows) * CELL_DOT_ROWS; y++) {
        for (int x = cells.column * CELL_DOT_COLUMNS;
             x < (cells.column + cells.columns) * CELL_DOT_COLUMNS; x++) {
            Vec at = canvas_from_dots(canvas, vec(x + 0.5, y + 0.5));
            if (vec_within(at, centre, outer) && !vec_within(at, centre, inner))
                canvas_dot(canvas, x, y, pen);
        }
    }
}

void canvas_disc(const Canvas *canvas, Vec centre, double radius, Pen pen)
{
    fill_between(canvas, centre, 0, radius, pen);
    canvas_point(canvas, centre, pen);
}

/* A small circle of whole cells looks round only if it is symmetrical, so it is set around the
 * cell of its centre, three rows high. */
static void small_ring(const Canvas *canvas, Vec centre, double radius, Pen pen)
{
    static const uint32_t parts[3][3] = {{'.', U'─', '.'}, {'(', ' ', ')'}, {'\'', U'─', '\''}};
    Rect middle = canvas_cell(canvas, centre);
    int half = int_max(whole(radius * canvas->scale.x / CELL_DOT_COLUMNS + 0.25), 1);
    for (int y = half > 1 ? -1 : 0; y <= (half > 1); y++) {
        int reach = half - (y != 0);
        for (int x = -reach; x <= reach; x++)
            canvas_symbol(canvas, canvas_from_cell(canvas, middle.column + x, middle.row + y),
                          parts[y + 1][x == -reach ? 0
                                       : x < reach ? 1
                                                   : 2],
                          pen.ink, pen.layer);
    }
}

void canvas_ring(const Canvas *canvas, Vec centre, double radius, double dots, Pen pen)
{
    Rect cells = canvas_around(canvas, centre, radius);
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++)
            if (vec_within(canvas_from_cell(canvas, column, row), centre, radius))
                surface_put(canvas->surface, column, row, ' ', pen.ink, pen.layer);
    if (canvas->surface->look.glyphs == GLYPHS_BRAILLE)
        fill_between(canvas, centre, fmax(radius - dots / canvas->scale.x, 0), radius, pen);
    else if (radius * canvas->scale.y < 2 * CELL_DOT_ROWS)
        small_ring(canvas, centre, radius, pen);
    else
        canvas_circle(canvas, centre, radius, 1, pen);
}

void canvas_circle(const Canvas *canvas, Vec centre, double radius, double gap, Pen pen)
{
    /* A multiple of four marks keeps it symmetrical. */
    int count = 4 * (whole(TRIG_PI / 2 * radius * canvas->scale.x / fmax(gap, 0.8)) + 1);
    for (int i = 0; i < count; i++)
        canvas_point(canvas, vec_along(centre, trig_heading(360.0 * i / count), radius), pen);
}

void canvas_symbol(const Canvas *canvas, Vec point, uint32_t code, Ink ink, Layer layer)
{
    Rect at = canvas_cell(canvas, point);
    if (rect_holds(canvas->area, at.column, at.row))
        surface_put(canvas->surface, at.column, at.row,
                    glyph_for_symbol(canvas->surface->look.glyphs, code), ink, layer);
}

void canvas_label(const Canvas *canvas, Vec point, const char *text, Ink ink, Layer layer)
{
    Rect at = canvas_cell(canvas, point);
    Rect area = canvas->area;
    int length = int_min((int)strlen(text), area.columns);
    int column =
        int_clamp(at.column - length / 2, area.column, area.column + area.columns - length);
    int row = int_clamp(at.row, area.row, area.row + area.rows - 1);
    for (int i = 0; i < length; i++)
        surface_put(canvas->surface, column + i, row, (unsigned char)text[i], ink, layer);
}
