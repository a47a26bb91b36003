/* Paints a hole and what flies across it. */
#ifndef DRAW_FIELD_H
#define DRAW_FIELD_H

#include "core/flight.h"
#include "core/hole.h"
#include "core/object.h"
#include "draw/canvas.h"

/* A planet's colour, which is decoration. It follows the black hole's place, so that holes differ.
 */
int field_hue(const Hole *hole, int planet);

/* Stars, which are the same for the same seed. */
void field_paint_sky(const Canvas *canvas, uint64_t seed);
void field_paint_edge(const Canvas *canvas);

/* Planets that stand still, orbits, wormholes and the black hole. */
void field_paint_bodies(const Canvas *canvas, const Hole *hole);

/* All three, for the scene. */
void field_paint_still(const Canvas *canvas, const Hole *hole);

/* The planets that orbit. Their glow takes many bytes to move, so animations leave it out. */
void field_paint_moving(const Canvas *canvas, const Hole *hole, int clock, bool glow);

/* The same as a few dots each, for when they move faster than a link can carry them. */
void field_outline_moving(const Canvas *canvas, const Hole *hole, int clock);

void field_paint_comet(const Canvas *canvas, Vec position, Ink ink);
void field_paint_dots(const Canvas *canvas, const Preview *preview, Ink ink, Layer layer);

/* Every `stride`th point of a flight's path from `first` up to `end`. A stride of 1 joins them,
 * except across a wormhole. */
void field_paint_path(const Canvas *canvas, const Vec *path, int first, int end, int stride,
                      Pen pen);

/* The purple glow, where a pass is an assist, and the dotted ring outside it. */
void planet_paint_glow(const Canvas *canvas, const Planet *planet, Vec centre);

/* One that orbits is drawn in a single colour, which takes few bytes to move. */
void planet_paint(const Canvas *canvas, const Planet *planet, Vec centre, int hue);

#endif
