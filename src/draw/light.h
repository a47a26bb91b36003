/* Painting with light: solid shapes, and the glows around them. */
#ifndef DRAW_LIGHT_H
#define DRAW_LIGHT_H

#include "draw/canvas.h"

/* A place on a ramp. INK_SPACE leaves what is there. */
typedef struct {
    Ink ink;
    double level;
} Shade;

typedef struct {
    Vec centre;
    double radius; /* nothing of it lies further out */
    /* `point` is in the field. `at` is the same from the centre, in radii and along the screen's
     * axes, so that the sun stays where it is when the view turns. */
    Shade (*shade)(const void *data, Vec point, Vec at);
    const void *data;
    Layer layer;
} Shape;

void light_shape(const Canvas *canvas, const Shape *shape);

/* Paints one cell of a shape. A shape that fills little of its circle is faster painted this
 * way. */
void light_cell(const Canvas *canvas, const Shape *shape, int column, int row);

/* A pattern over all of the canvas, as the background of whatever is drawn later. `is_even` says
 * whether it is the same within `radius` of a point, which spares most cells their sampling. Where
 * it gives INK_SPACE, the ground is `base`. */
void light_ground(const Canvas *canvas, Light base,
                  Shade (*shade)(const void *data, Vec point, Vec at),
                  bool (*is_even)(const void *data, Vec point, double radius), const void *data);

/* One cell, in quarters from the upper left, row by row. */
void light_quarters(Surface *surface, int column, int row, const Shade quarters[4], Layer layer);

/* Light on the sky, which has `level` out to `inner` and fades away by `outer`. */
void light_glow(const Canvas *canvas, Vec centre, double inner, double outer, Shade shade);

/* The same in half cells, which costs twice the bytes. */
void light_halo(const Canvas *canvas, Vec centre, double inner, double outer, Shade shade);

/* A halo for something that moves or soon fades. It is left out on a surface that saves bytes. */
void light_flash(const Canvas *canvas, Vec centre, double inner, double outer, Shade shade);

/* A glow of any pattern, within a circle. */
void light_mist(const Canvas *canvas, Vec centre, double radius, Ink ink,
                double (*level)(const void *data, Vec point), const void *data);

/* Eases from 0 to 1, with no slope at either end. */
static inline double light_ease(double t)
{
    return t * t * (3 - 2 * t);
}

/* Smooth noise from 0 to 1, for coordinates above 0. */
double light_noise(Vec at);

#endif
