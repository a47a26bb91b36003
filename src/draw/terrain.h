/* Paints the things on a hole that have no mass: belts, nebulae and beacons. */
#ifndef DRAW_TERRAIN_H
#define DRAW_TERRAIN_H

#include "core/hole.h"
#include "draw/light.h"

typedef enum { BEACON_DARK, BEACON_AIMED_AT, BEACON_LIT } BeaconLook;

void belt_paint(const Canvas *canvas, const Belt *belt);
void nebula_paint(const Canvas *canvas, const Nebula *nebula);
void beacon_paint(const Canvas *canvas, Vec centre, BeaconLook look);

/* Each beacon as one character, for a small picture. */
void beacon_paint_marks(const Canvas *canvas, const Hole *hole, BeaconSet lit, Layer layer);

#endif
