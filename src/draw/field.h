/* Paints a hole. */
#ifndef DRAW_FIELD_H
#define DRAW_FIELD_H

#include "core/object.h"
#include "draw/light.h"

#define FIELD_NO_CLOCK (-1)

/* A planet's kind follows the black hole's place, so that holes differ. */
int field_kind(const Hole *hole, int planet);

/* Stars, which are the same for the same seed. */
void field_paint_sky(const Canvas *canvas, uint64_t seed);

/* Empty space, with an edge where its own colour does not set it off, and in a close view. */
void field_paint_ground(const Canvas *canvas);

/* The walls that a close view shows round the field. */
void field_paint_walls(const Canvas *canvas);

/* Every object. With FIELD_NO_CLOCK the planets that orbit are left to field_paint_moving. */
void field_paint_objects(const Canvas *canvas, const Hole *hole, int clock);

/* What that leaves out on a hole with beacons: those, and the black hole that they open. */
void field_paint_goals(const Canvas *canvas, const Hole *hole, BeaconSet lit);

/* All four; and the same as the hole begins, with no beacon lit. */
void field_paint_lit(const Canvas *canvas, const Hole *hole, int clock, BeaconSet lit);
void field_paint(const Canvas *canvas, const Hole *hole, int clock);

/* On a thrifty surface they go without their glow. */
void field_paint_moving(const Canvas *canvas, const Hole *hole, int clock);

/* The same as a few dots each, for when they move faster than a link can carry them. */
void field_outline_moving(const Canvas *canvas, const Hole *hole, int clock);

#endif
