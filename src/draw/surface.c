#include "draw/surface.h"

#include <stdlib.h>
#include <string.h>

#include "draw/glyph.h"

static const Cell blank = {.code = ' ', .ink = INK_TEXT, .paper = INK_SPACE, .behind = INK_SPACE};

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

void surface_clear(Surface *surface)
{
    for (size_t i = 0; i < cell_count(surface); i++)
        surface->cells[i] = blank;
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
    if (cell->layer != layer)
        cell->dots = 0;
    cell->layer = (uint8_t)layer;
    cell->paper = cell->behind;
    cell->accent = 0;
    return cell;
}

void surface_put(Surface *surface, int column, int row, uint32_t code, Ink ink, Layer layer)
{
    Cell *cell = surface_claim(surface, column, row, layer);
    if (cell) {
        cell->code = code;
        cell->ink = (uint8_t)(code == ' ' ? INK_TEXT : ink);
        cell->dots = 0;
    }
}

void surface_fill(Surface *surface, Rect rect, Ink paper)
{
    for (int row = rect.row; row < rect.row + rect.rows; row++) {
        for (int column = rect.column; column < rect.column + rect.columns; column++) {
            Cell *cell = surface_claim(surface, column, row, LAYER_TEXT);
            if (cell)
                *cell = (Cell){' ', 0, INK_TEXT, (uint8_t)paper, (uint8_t)paper, LAYER_TEXT, 0};
        }
    }
}

void surface_frame(Surface *surface, Rect rect, Ink ink, Layer layer)
{
    static const uint32_t parts[3][3] = {{U'╭', U'─', U'╮'}, {U'│', ' ', U'│'}, {U'╰', U'─', U'╯'}};
    for (int y = 0; y < rect.rows; y++) {
        int band = y == 0 ? 0 : y < rect.rows - 1 ? 1 : 2;
        for (int x = 0; x < rect.columns; x += band == 1 ? int_max(rect.columns - 1, 1) : 1) {
            uint32_t code = parts[band][x == 0 ? 0 : x < rect.columns - 1 ? 1 : 2];
            surface_put(surface, rect.column + x, rect.row + y,
                        glyph_for_symbol(surface->look.glyphs, code), ink, layer);
        }
    }
}

static bool looks_same(const Cell *a, const Cell *b)
{
    return a->code == b->code && a->accent == b->accent && a->ink == b->ink && a->paper == b->paper;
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
    for (size_t i = 0; i < cell_count(surface); i++)
        surface->shown[i] = blank;
    surface->whole = true;
}
