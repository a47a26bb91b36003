/* Paints a shot map: angle across, power up, and a mark for each outcome that needs no colour. The
 * plot of a handicap has the same frame. */
#ifndef DRAW_CHART_H
#define DRAW_CHART_H

#include "draw/canvas.h"
#include "draw/text.h"
#include "player/progress.h"
#include "solver/mapview.h"

#define CHART_LEGEND_ROWS 6 /* at most */

/* Where the cells go in a room that must hold the axes too. */
Rect chart_plot(Rect room);

/* `view` has the size of `plot`. Landings take the colours of the hole's planets in that climate.
 */
void chart_paint(Surface *surface, Rect plot, const MapView *view, const ShotMap *map,
                 const Hole *hole, int climate);

/* Marks a cell, and its place on each axis. */
void chart_paint_cursor(Surface *surface, Rect plot, int column, int row);

/* A row for each outcome, unless the area has only one. Each has its share if that fits. */
void chart_paint_legend(Surface *surface, Rect area, const ShotMap *map, const Hole *hole,
                        int climate);

/* The handicap as a line, and its rounds as marks, with better scores higher up. The room holds the
 * axes too. */
void chart_paint_trend(Surface *surface, Rect room, const Progress *progress);

#endif
