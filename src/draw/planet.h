/* Paints the round things on a hole. Each has a glow, which goes under every body, and a body. */
#ifndef DRAW_PLANET_H
#define DRAW_PLANET_H

#include "core/hole.h"
#include "draw/light.h"

/* A planet's kind is decoration, and may be any number from 0 up. */

/* The glow, where a pass is an assist, and the dotted ring outside it. */
void planet_paint_glow(const Canvas *canvas, const Planet *planet, Vec centre);
void planet_paint(const Canvas *canvas, const Planet *planet, Vec centre, int kind);

void blackhole_paint_glow(const Canvas *canvas, Vec centre);
/* Only its bright ring is solid, and that lies wholly within the distance at which a comet sinks.
 */
void blackhole_paint(const Canvas *canvas, Vec centre);
/* Dim, and with the number of beacons that are still to be lit. */
void blackhole_paint_shut(const Canvas *canvas, Vec centre, int dark);

/* Both mouths of a pair carry the same letter. */
void mouth_paint_glow(const Canvas *canvas, Vec centre);
void mouth_paint(const Canvas *canvas, Vec centre, int pair);

#endif
