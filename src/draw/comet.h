/* Paints a comet, where it is aimed, and where it has been. `ink` is its player's. */
#ifndef DRAW_COMET_H
#define DRAW_COMET_H

#include "core/flight.h"
#include "draw/light.h"

/* comet_paint_flying leaves out the halo on a surface that saves bytes. */
void comet_paint(const Canvas *canvas, Vec position, Ink ink);
void comet_paint_flying(const Canvas *canvas, Vec position, Ink ink);

/* Another player's comet is only a character, so that it never outshines the player's own. */
void comet_paint_rival(const Canvas *canvas, Vec position, uint32_t mark, Ink ink);

/* The aiming dots that lie beyond `step`, with a symbol at their end if the shot ends there. */
void comet_paint_aim(const Canvas *canvas, const Preview *preview, bool warn, int step);

/* Outlines each body that orbits where it is when this shot passes nearest to it, in its first four
 * seconds, if it comes `within` that far of its surface. */
void comet_paint_meetings(const Canvas *canvas, const Hole *hole, Lie from, Shot shot,
                          double within, Pen pen);

/* Those outlines for an aim, and a mark on each beacon that its dots pass and that is not `lit`. */
void comet_paint_forecast(const Canvas *canvas, const Preview *preview, BeaconSet lit);

/* A line through the first `steps` points of a flight, broken at wormholes. */
void comet_paint_path(const Canvas *canvas, const Vec *path, int steps, Pen pen);

/* Light along a path, to set it above the others. Only 24-bit colour shows it. */
void comet_paint_wake(const Canvas *canvas, const Vec *path, int steps, Shade shade);

/* The last few points of a path, fading away behind the comet. */
void comet_paint_tail(const Canvas *canvas, const Vec *path, int steps, Ink ink);

#endif
