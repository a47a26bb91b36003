/* The Tour's stars. Each hole's best play is kept as a record of that hole alone. */
#ifndef PLAYER_STARS_H
#define PLAYER_STARS_H

#include "player/profile.h"

/* The best so far on the hole with this number; not `done` if it has never been sunk. */
Score stars_best(Profile *profile, int number, int *stars);

/* Keeps the round's current hole if it is a Tour hole, sunk without help, and a new best. Returns
 * the stars that it earns, or -1 if it cannot earn any. */
int stars_note(Profile *profile, const Round *round);

#endif
