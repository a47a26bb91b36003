/* The grid of cells that a frame is drawn on. A still scene is drawn once and frozen. Each frame
 * then draws over it, and costs only the cells that it or the frame before it touched. */
#ifndef DRAW_SURFACE_H
#define DRAW_SURFACE_H

#include "draw/palette.h"

#define CELL_COVERED 0 /* the code of the right half of a wide character */

/* A cell has one colour, so the highest layer that reaches it owns it. */
typedef enum {
    LAYER_SKY,
    LAYER_GLOW,
    LAYER_RING,
    LAYER_PATH,
    LAYER_BODY,
    LAYER_LABEL,
    LAYER_TRAIL,
    LAYER_DOTS,
    LAYER_COMET,
    LAYER_TEXT
} Layer;

typedef struct {
    uint32_t code;
    uint16_t accent;    /* a combining character, or 0 */
    uint8_t ink, paper; /* Inks */
    uint8_t behind;     /* the paper that a dot drawn over this cell gets */
    uint8_t layer;
    uint8_t dots; /* bit 2 * row + column of the 2 x 4 sub-cells */
} Cell;

typedef struct {
    int column, row, columns, rows;
} Rect;

/* Starts as {0}, and owns its arrays. */
typedef struct {
    int columns, rows;
    Look look;
    double aspect; /* a sub-cell's height over its width */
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

void surface_resize(Surface *surface, int columns, int rows);
void surface_free(Surface *surface);

/* Blanks everything, for a new scene. */
void surface_clear(Surface *surface);

/* Makes what has been drawn the scene. */
void surface_freeze(Surface *surface);

/* Goes back to the scene, for a new frame. */
void surface_rewind(Surface *surface);

/* The cell, to be changed; or NULL if it is off the grid or a higher layer owns it. */
Cell *surface_claim(Surface *surface, int column, int row, Layer layer);

/* One character of width 1, on the paper that is there. */
void surface_put(Surface *surface, int column, int row, uint32_t code, Ink ink, Layer layer);

/* Blanks a rectangle at LAYER_TEXT. Text written there later keeps its paper. */
void surface_fill(Surface *surface, Rect rect, Ink paper);

/* A line around the inside of a rectangle. */
void surface_frame(Surface *surface, Rect rect, Ink ink, Layer layer);

/* Calls `show` for each cell that differs from what the last call showed. */
void surface_changes(Surface *surface,
                     void (*show)(void *context, int column, int row, const Cell *cell),
                     void *context);

/* Tells the surface that the terminal has been blanked. */
void surface_forget(Surface *surface);

#endif
