/* Paints the pull across a hole, as arrows. */
#ifndef DRAW_PULL_H
#define DRAW_PULL_H

#include "core/hole.h"
#include "draw/canvas.h"

/* Each arrow points the way that a comet there is drawn. Where that is stronger they are brighter
 * and closer, on one scale for every hole. Where repulsors do most of it they are red and double.
 */
void pull_paint(const Canvas *canvas, const Hole *hole, int clock);

#endif
