/* Paints a hole. */
#ifndef DRAW_FIELD_H
#define DRAW_FIELD_H

#include "core/object.h"
#include "draw/light.h"

#define FIELD_NO_CLOCK (-1)

/* Chooses a planet's texture. It depends on where the black hole is, so that holes look
 * different. */
int field_kind(const Hole *hole, int planet);

/* Stars, which are the same for the same seed. */
void field_paint_sky(const Canvas *canvas, uint64_t seed);

/* Paints empty space, and the deadly edge round it. */
void field_paint_ground(const Canvas *canvas);

/* An edge that does no harm: walls in a close view, or else a frame where the terminal has no tint
 * to set the field off. */
void field_paint_walls(const Canvas *canvas);

/* Every object. With FIELD_NO_CLOCK the planets that orbit are left to field_paint_moving. */
void field_paint_objects(const Canvas *canvas, const Hole *hole, int clock);

/* On a hole with beacons, field_paint_objects leaves the beacons and the black hole to this,
 * because they change during play. */
void field_paint_goals(const Canvas *canvas, const Hole *hole, BeaconSet lit);

/* Paints the ground, the sky, the objects and the goals. field_paint shows no beacon lit. */
void field_paint_lit(const Canvas *canvas, const Hole *hole, int clock, BeaconSet lit);
void field_paint(const Canvas *canvas, const Hole *hole, int clock);

/* Paints the planets that orbit. On a surface that saves bytes they have no glow. */
void field_paint_moving(const Canvas *canvas, const Hole *hole, int clock);

/* The same as a few dots each, for when they move faster than a link can carry them. */
void field_outline_moving(const Canvas *canvas, const Hole *hole, int clock);

#endif
