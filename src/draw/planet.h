/* Paints planets and repulsors. `hue` picks a planet's colour and markings, and may be any
 * number from 0 up. */
#ifndef DRAW_PLANET_H
#define DRAW_PLANET_H

#include "core/hole.h"
#include "draw/canvas.h"

/* The purple glow, where a pass is an assist, and the dotted ring outside it. */
void planet_paint_glow(const Canvas *canvas, const Planet *planet, Vec centre);

/* One that orbits is drawn in a single colour, which takes few bytes to move. */
void planet_paint(const Canvas *canvas, const Planet *planet, Vec centre, int hue);

#endif
