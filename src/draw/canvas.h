/* A view of the field on a rectangle of cells, and pens that draw there in field units. Each cell
 * holds 2 x 4 dots. Nothing is drawn outside the rectangle. */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include "core/vec.h"
#include "draw/glyph.h"
#include "draw/surface.h"

typedef struct {
    Surface *surface; /* borrowed */
    Rect area;
    bool turned; /* a quarter clockwise, which puts the tee on the left */
    Vec scale;   /* dots a unit, across and down */
    Vec origin;  /* the field's top left corner on the screen, in dots */
    int climate; /* the colours of its sky and its planets: see climate.h */
    bool close;  /* it shows a part of the field, and perhaps what lies beyond the edges */
    bool plain;  /* it pans over a slow link, so it has flat colours, no glow and no stars */
} Canvas;

typedef struct {
    Ink ink;
    Layer layer;
    PenStroke stroke;
    double fade; /* from 0, for the ink as text has it, down its ramp to 1 */
} Pen;

/* Whether the glyphs can show the outline of something with this radius. */
static inline bool canvas_shows(const Canvas *canvas, double radius)
{
    return radius * canvas->scale.x >= glyph_set(canvas->surface->look)->least_radius;
}

/* From a cell's middle to its corners, in field units. */
static inline double canvas_cell_radius(const Canvas *canvas)
{
    return hypot(CELL_DOT_COLUMNS / canvas->scale.x, CELL_DOT_ROWS / canvas->scale.y) / 2;
}

/* The largest view of the whole field, centred in `room`. Its area is no larger than it needs. */
Canvas canvas_fit(Surface *surface, Rect room, ViewTurn turn);

/* A close view in the same area, at `scale` dots across a unit, with `eye` in its middle cell. */
Canvas canvas_close_up(Canvas canvas, double scale, Vec eye);

/* From the middle of the area to its edges, along the field's axes. */
Vec canvas_reach(const Canvas *canvas);

/* From the field to dots of the surface, and back. */
Vec canvas_to_dots(const Canvas *canvas, Vec point);
Vec canvas_from_dots(const Canvas *canvas, Vec dots);

/* The point of the field in the middle of a cell. */
Vec canvas_from_cell(const Canvas *canvas, double column, double row);

/* The cell that shows a point, as a rectangle of one. */
Rect canvas_cell(const Canvas *canvas, Vec point);

/* The cells of the area that a circle may reach. */
Rect canvas_around(const Canvas *canvas, Vec centre, double radius);

/* One dot, by its place on the surface. */
void canvas_dot(const Canvas *canvas, int x, int y, Pen pen);

void canvas_point(const Canvas *canvas, Vec point, Pen pen);
void canvas_line(const Canvas *canvas, Vec from, Vec to, Pen pen);
/* A round spot whose radius is in dots, or `symbol` where the glyphs cannot show dots. It keeps its
 * shape as it moves. */
void canvas_spot(const Canvas *canvas, Vec centre, double dots, uint32_t symbol, Pen pen);

/* `gap` is the distance in dots from one mark to the next; 1 or less gives a full line. */
void canvas_circle(const Canvas *canvas, Vec centre, double radius, double gap, Pen pen);

/* One character, or its stand-in, in the cell that shows the point. */
void canvas_symbol(const Canvas *canvas, Vec point, uint32_t code, Ink ink, Layer layer);

/* Lines of characters, each centred on the point's column, for what is too small to be a shape. */
void canvas_picture(const Canvas *canvas, Vec point, const uint32_t *lines, Ink ink, Layer layer);

/* ASCII text as near to the point as it can be without hiding a body. */
void canvas_label(const Canvas *canvas, Vec point, const char *text, Ink ink, Layer layer);

#endif
