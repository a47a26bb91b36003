#include "draw/surface.h"

#include <stdlib.h>
#include <string.h>

#include "draw/glyph.h"

static Cell blank(Light paper, Layer layer)
{
    return (Cell){' ', 0, palette_ink(INK_TEXT), paper, paper, (uint8_t)layer, 0, false};
}

static size_t cell_count(const Surface *surface)
{
    return (size_t)surface->columns * (size_t)surface->rows;
}

void surface_free(Surface *surface)
{
    free(surface->cells);
    free(surface->listed);
    free(surface->touched);
}

void surface_resize(Surface *surface, int columns, int rows)
{
    surface_free(surface);
    surface->columns = columns;
    surface->rows = rows;
    size_t count = cell_count(surface);
    surface->cells = mem_zeroed(3 * count, sizeof(Cell));
    surface->still = surface->cells + count;
    surface->shown = surface->still + count;
    surface->listed = mem_zeroed(count, 1);
    surface->touched = mem_zeroed(2 * count, sizeof(int));
    surface->touched_count = 0;
    surface_clear(surface);
    surface_freeze(surface);
    surface_forget(surface);
}

static void blank_all(const Surface *surface, Cell *cells)
{
    Cell space = blank(palette_ink(INK_SPACE), LAYER_SKY);
    for (size_t i = 0; i < cell_count(surface); i++)
        cells[i] = space;
}

void surface_clear(Surface *surface)
{
    blank_all(surface, surface->cells);
    surface->cursor_column = surface->cursor_row = 0;
}

void surface_freeze(Surface *surface)
{
    memcpy(surface->still, surface->cells, cell_count(surface) * sizeof(Cell));
    memset(surface->listed, 0, cell_count(surface));
    surface->touched_count = surface->frame_start = 0;
    surface->whole = true;
}

void surface_rewind(Surface *surface)
{
    int count = surface->touched_count - surface->frame_start;
    for (int i = 0; i < count; i++) {
        int index = surface->touched[surface->frame_start + i];
        surface->cells[index] = surface->still[index];
        surface->listed[index] = false;
        surface->touched[i] = index;
    }
    surface->touched_count = surface->frame_start = count;
}

static Cell *touch(Surface *surface, int index)
{
    if (!surface->listed[index]) {
        surface->listed[index] = true;
        surface->touched[surface->touched_count++] = index;
    }
    return &surface->cells[index];
}

Cell *surface_touch(Surface *surface, int column, int row)
{
    return touch(surface, row * surface->columns + column);
}

Cell *surface_claim(Surface *surface, int column, int row, Layer layer)
{
    if (!rect_holds(surface_rect(surface), column, row))
        return NULL;
    int index = row * surface->columns + column;
    if (surface->cells[index].layer > layer)
        return NULL;
    Cell *cell = touch(surface, index);
    /* Half of a wide character cannot stay. */
    if (cell->code == CELL_COVERED && column > 0)
        touch(surface, index - 1)->code = ' ';
    else if (column + 1 < surface->columns && cell[1].code == CELL_COVERED)
        touch(surface, index + 1)->code = ' ';
    if (cell->layer != layer || cell->fitted)
        cell->dots = 0;
    cell->layer = (uint8_t)layer;
    cell->paper = cell->behind;
    cell->accent = 0;
    cell->fitted = false;
    return cell;
}

void surface_put(Surface *surface, int column, int row, uint32_t code, Ink ink, Layer layer)
{
    Cell *cell = surface_claim(surface, column, row, layer);
    if (cell) {
        cell->code = glyph_for_symbol(surface->look, code);
        cell->ink = palette_ink(ink);
        cell->dots = 0;
    }
}

static void cover(Surface *surface, Rect rect, Cell with)
{
    for (int row = rect.row; row < rect.row + rect.rows; row++) {
        for (int column = rect.column; column < rect.column + rect.columns; column++) {
            Cell *cell = surface_claim(surface, column, row, LAYER_TEXT);
            if (cell)
                *cell = with;
        }
    }
}

void surface_ground(Surface *surface, Rect rect, Light paper)
{
    cover(surface, rect, blank(paper, LAYER_SKY));
}

void surface_fill(Surface *surface, Rect rect, Ink paper)
{
    cover(surface, rect, blank(palette_ink(paper), LAYER_TEXT));
}

void surface_set_cursor(Surface *surface, Rect rect)
{
    if (rect_holds(surface_rect(surface), rect.column, rect.row)) {
        surface->cursor_column = rect.column;
        surface->cursor_row = rect.row;
    }
}

void surface_select(Surface *surface, Rect rect)
{
    surface_fill(surface, rect, INK_BAR);
    surface_set_cursor(surface, rect);
}

void surface_frame(Surface *surface, Rect rect, Ink ink, Layer layer)
{
    static const uint32_t parts[3][3] = {{U'╭', U'─', U'╮'}, {U'│', ' ', U'│'}, {U'╰', U'─', U'╯'}};
    for (int y = 0; y < rect.rows; y++) {
        int band = y == 0 ? 0 : y < rect.rows - 1 ? 1 : 2;
        for (int x = 0; x < rect.columns; x += band == 1 ? int_max(rect.columns - 1, 1) : 1) {
            uint32_t code = parts[band][x == 0 ? 0 : x < rect.columns - 1 ? 1 : 2];
            surface_put(surface, rect.column + x, rect.row + y, code, ink, layer);
        }
    }
}

void surface_rule_off(Surface *surface, Rect card)
{
    for (int i = 0; i < card.columns; i++)
        surface_put(surface, card.column + i, card.row, U'─', INK_EDGE, LAYER_TEXT);
    for (int i = 0; i < card.rows; i++)
        surface_put(surface, card.column - 1, card.row + i, i ? U'│' : U'╭', INK_EDGE, LAYER_TEXT);
}

static int hidden_by(const Surface *surface, Rect rect)
{
    static const int worth[] = {
        [LAYER_PATH] = 100,  [LAYER_BODY] = 100,   [LAYER_TRAIL] = 100, [LAYER_DOTS] = 200,
        [LAYER_LABEL] = 400, [LAYER_COMET] = 1000, [LAYER_TEXT] = 400};
    int sum = 0;
    for (int row = rect.row; row < rect.row + rect.rows; row++)
        for (int column = rect.column; column < rect.column + rect.columns; column++)
            sum += worth[surface_cell(surface, column, row)->layer];
    return sum;
}

bool surface_find_room(const Surface *surface, Rect area, Rect *rect)
{
    const int body = 100;
    int stride = 1 + area.rows / 24; /* so that a large screen takes no longer */
    Rect wanted = *rect;
    if (wanted.columns > area.columns || wanted.rows > area.rows)
        return false;
    wanted.column =
        int_clamp(wanted.column, area.column, area.column + area.columns - wanted.columns);
    wanted.row = int_clamp(wanted.row, area.row, area.row + area.rows - wanted.rows);
    Rect place = *rect = wanted;
    int least = hidden_by(surface, wanted);
    for (place.row = area.row + (wanted.row - area.row) % stride;
         place.row + place.rows <= area.row + area.rows && least > 0; place.row += stride) {
        for (place.column = area.column + (wanted.column - area.column) % stride;
             place.column + place.columns <= area.column + area.columns; place.column += stride) {
            int away =
                (abs(place.column - wanted.column) + 3 * abs(place.row - wanted.row)) / stride;
            int cost = away < least ? away + hidden_by(surface, place) : least;
            if (cost < least) {
                least = cost;
                *rect = place;
            }
        }
    }
    return hidden_by(surface, *rect) < body;
}

static bool looks_same(const Cell *a, const Cell *b)
{
    return a->code == b->code && a->accent == b->accent &&
           memcmp(&a->paper, &b->paper, sizeof(Light)) == 0 &&
           (a->code == ' ' || memcmp(&a->ink, &b->ink, sizeof(Light)) == 0);
}

void surface_changes(Surface *surface,
                     void (*show)(void *context, int column, int row, const Cell *cell),
                     void *context)
{
    int count = surface->whole ? (int)cell_count(surface) : surface->touched_count;
    for (int i = 0; i < count; i++) {
        int index = surface->whole ? i : surface->touched[i];
        if (!looks_same(&surface->cells[index], &surface->shown[index])) {
            surface->shown[index] = surface->cells[index];
            show(context, index % surface->columns, index / surface->columns,
                 &surface->cells[index]);
        }
    }
    surface->whole = false;
}

void surface_forget(Surface *surface)
{
    blank_all(surface, surface->shown);
    surface->whole = true;
}
