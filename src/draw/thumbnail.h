/* A small picture of a hole, with any shots across it. It is cropped to what there is to see, and
 * leaves out what would only be clutter at its size.
 *
 *     Canvas canvas = canvas_fit(surface, area, VIEW_AUTO);
 *     thumbnail_crop(&canvas, area, &hole, NULL, 0);
 *     canvas.climate = climate;
 *     thumbnail_paint(&canvas, &hole, 0, 0);
 */
#ifndef DRAW_THUMBNAIL_H
#define DRAW_THUMBNAIL_H

#include "core/flight.h"
#include "draw/canvas.h"

/* Below this there is no telling one hole from another. */
#define THUMBNAIL_LEAST_COLUMNS 12
#define THUMBNAIL_LEAST_ROWS 4

typedef struct {
    Lie from;
    Shot shot;
    Ink ink;
} InkedShot;

/* Changes a view of the whole field to fill the area, zoomed in as far as the hole and its trails
 * allow. */
void thumbnail_crop(Canvas *canvas, Rect area, const Hole *hole, const InkedShot *trails,
                    int count);

/* The sky, the tee and every object. FIELD_NO_CLOCK leaves out the planets that orbit, for
 * thumbnail_paint_moving. */
void thumbnail_paint(const Canvas *canvas, const Hole *hole, int clock, BeaconSet lit);
void thumbnail_paint_moving(const Canvas *canvas, const Hole *hole, int clock);

/* Bright if the shot sinks, dim if it does not, and faint and broken if it is lost. */
void thumbnail_paint_trail(const Canvas *canvas, const Hole *hole, InkedShot trail);

#endif
