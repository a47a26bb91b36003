/* Golf in sentences, for the text mode and for `sim`. Each function appends whole lines. */
#ifndef TEXT_NARRATE_H
#define TEXT_NARRATE_H

#include "golf/round.h"
#include "io/buffer.h"

/* The current hole's number, name, par and tip. */
void narrate_heading(Buffer *out, const Round *round);

/* Where everything is, as seen from a lie. */
void narrate_view(Buffer *out, const Hole *hole, Lie lie);

/* Flies a shot and says how it ends. Returns where the next one starts. */
Lie narrate_shot(Buffer *out, const Hole *hole, Lie from, Shot shot);

/* What the aiming dots show of a shot. */
void narrate_preview(Buffer *out, const Hole *hole, Lie from, Shot shot, int steps);

/* Each player's result on a hole that has just ended for them. */
void narrate_score(Buffer *out, const Round *round, int player);
void narrate_card(Buffer *out, const Round *round);

#endif
