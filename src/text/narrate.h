/* Golf in sentences, for the text mode and for `sim`. Each function appends whole lines. */
#ifndef TEXT_NARRATE_H
#define TEXT_NARRATE_H

#include "player/friends.h"
#include "player/game.h"
#include "player/journey.h"

/* The current hole's number, name, par and tip. */
void narrate_heading(Buffer *out, const Round *round);

/* Where everything is, as seen from a lie. */
void narrate_view(Buffer *out, const Hole *hole, Lie lie);

void narrate_shot(Buffer *out, const Hole *hole, const ShotResult *result);

/* How each of the latest tries from the present lie ended. */
void narrate_tries(Buffer *out, const Round *round);

/* What the aiming dots show of a shot. */
void narrate_preview(Buffer *out, const Aim *aim);

/* Each player's result on a hole that has just ended for them. */
void narrate_score(Buffer *out, const Round *round, int player);
void narrate_card(Buffer *out, const Round *round, const Friends *friends);

/* The shot of a finished round. */
void narrate_highlight(Buffer *out, const Round *round);
/* The end of a Tour, if it is one. */
void narrate_journey(Buffer *out, const Journey *journey);

#endif
