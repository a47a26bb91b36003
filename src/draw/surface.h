/* The grid of cells that a frame is drawn on. A still scene is drawn once and frozen. Each frame
 * then draws over it, and costs only the cells that it or the frame before it touched. */
#ifndef DRAW_SURFACE_H
#define DRAW_SURFACE_H

#include "draw/palette.h"

#define CELL_COVERED 0 /* the code of the right half of a wide character */

/* A cell has one character, so the highest layer that reaches it owns it. */
typedef enum {
    LAYER_SKY,
    LAYER_RING,
    LAYER_PATH,
    LAYER_BODY,
    LAYER_TRAIL,
    LAYER_DOTS,
    LAYER_LABEL,
    LAYER_COMET,
    LAYER_TEXT
} Layer;

typedef struct {
    uint32_t code;
    uint16_t accent; /* a combining character, or 0 */
    Light ink, paper;
    Light behind; /* the paper that a dot or a letter drawn over this cell gets */
    uint8_t layer;
    uint8_t dots; /* bit 2 * row + column of the 2 x 4 sub-cells */
    bool fitted;  /* the character is part of a shape */
} Cell;

typedef struct {
    int column, row, columns, rows;
} Rect;

/* Starts as {0}, and owns its arrays. */
typedef struct {
    int columns, rows;
    Look look;
    bool saves_bytes; /* the link is slow, so what moves is drawn without its glow */
    double aspect;    /* a sub-cell's height over its width */
    int cursor_column, cursor_row;
    Cell *cells, *still, *shown;
    uint8_t *listed; /* whether each cell is in `touched` */
    int *touched;
    int touched_count;
    int frame_start; /* entries of `touched` before this one are the last frame's */
    bool whole;      /* every cell may have changed */
} Surface;

static inline bool rect_holds(Rect rect, int column, int row)
{
    return column >= rect.column && column < rect.column + rect.columns && row >= rect.row &&
           row < rect.row + rect.rows;
}

static inline Rect surface_rect(const Surface *surface)
{
    return (Rect){0, 0, surface->columns, surface->rows};
}

static inline const Cell *surface_cell(const Surface *surface, int column, int row)
{
    return &surface->cells[row * surface->columns + column];
}

void surface_resize(Surface *surface, int columns, int rows);
void surface_free(Surface *surface);

/* Blanks everything, for a new scene. */
void surface_clear(Surface *surface);

/* Makes what has been drawn the scene. */
void surface_freeze(Surface *surface);

/* Goes back to the scene, for a new frame. */
void surface_rewind(Surface *surface);

/* Leaves the hidden cursor at this rectangle's first cell, if that is on the grid. Braille displays
 * and screen readers follow it, so it belongs on the chosen item, or on the comet. */
void surface_set_cursor(Surface *surface, Rect rect);

/* Fills a rectangle as the chosen item, and leaves the cursor there. */
void surface_select(Surface *surface, Rect rect);

/* The cell, to be changed; or NULL if it is off the grid or a higher layer owns it. */
Cell *surface_claim(Surface *surface, int column, int row, Layer layer);

/* A cell of the grid, whoever owns it, for a change that leaves its character. */
Cell *surface_touch(Surface *surface, int column, int row);

/* One character of width 1 or its stand-in, on the paper that is there. */
void surface_put(Surface *surface, int column, int row, uint32_t code, Ink ink, Layer layer);

/* Blanks a rectangle, as the background of whatever is drawn there later. */
void surface_ground(Surface *surface, Rect rect, Light paper);

/* The same at LAYER_TEXT, where only text can follow. */
void surface_fill(Surface *surface, Rect rect, Ink paper);

/* A line around the inside of a rectangle. */
void surface_frame(Surface *surface, Rect rect, Ink ink, Layer layer);

/* A rule along a card's first row, and another just left of it. */
void surface_rule_off(Surface *surface, Rect card);

/* Moves a rectangle to where in the area it hides the least, and among such places to the nearest.
 * Returns whether it then hides no body, no aim and no text. */
bool surface_find_room(const Surface *surface, Rect area, Rect *rect);

/* Calls `show` for each cell that differs from what the last call showed. */
void surface_changes(Surface *surface,
                     void (*show)(void *context, int column, int row, const Cell *cell),
                     void *context);

/* Tells the surface that the terminal has been blanked. */
void surface_forget(Surface *surface);

#endif
