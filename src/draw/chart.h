/* Paints a shot map: angle across, power up, and a mark for each outcome that needs no colour. */
#ifndef DRAW_CHART_H
#define DRAW_CHART_H

#include "draw/canvas.h"
#include "draw/text.h"
#include "solver/mapview.h"

/* Where the cells go in a room that must hold the axes too. */
Rect chart_plot(Rect room);

/* `view` has the size of `plot`. Landings take the colours of the hole's planets. */
void chart_paint(Surface *surface, Rect plot, const MapView *view, const ShotMap *map,
                 const Hole *hole);

/* Marks a cell, and its place on each axis. */
void chart_paint_cursor(Surface *surface, Rect plot, int column, int row);

/* One line, with the share of each outcome if it fits. */
void chart_paint_legend(Writer writer, const ShotMap *map);

#endif
