/* The card that opens a chapter of a Tour. It takes no key: play goes on around it. */
#ifndef SCREENS_GOLF_CHAPTER_H
#define SCREENS_GOLF_CHAPTER_H

#include "draw/canvas.h"
#include "golf/round.h"

/* Draws nothing unless the round stands at a chapter's first tee. */
void chapter_card(const Canvas *canvas, const Round *round);

#endif
