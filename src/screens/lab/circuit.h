/* Paints the lab's floor, and a time trial's track. */
#ifndef SCREENS_LAB_CIRCUIT_H
#define SCREENS_LAB_CIRCUIT_H

#include "draw/canvas.h"
#include "lab/track.h"

/* The open field, with a grid to judge motion by. */
void circuit_paint_floor(const Canvas *canvas);

/* The road, its kerbs, the land beside it and the finish line, for the scene. */
void circuit_paint_track(const Canvas *canvas, const Track *track);

/* The gate to make for, and more faintly the one after it. `passed` counts over all laps. */
void circuit_paint_gates(const Canvas *canvas, const Track *track, int passed);

#endif
