/* Help with aiming that gives nothing away. */
#ifndef GOLF_AIM_H
#define GOLF_AIM_H

#include "golf/round.h"

/* Where the aim starts for the player whose turn it is. After a shot that was lost or taken back
 * it is that shot, to be corrected. Otherwise it is toward the nearest dark beacon or else the
 * black hole, as nearly as the ground underfoot allows. Beyond the tee, it is also turned or
 * changed in power as little as it takes for the whole flight to stay on the field. */
Shot aim_default(const Round *round);

/* The shot that a vector asks for: its bearing, and its length as the power. */
Shot aim_along(Vec direction, int wait);

/* Why the shot would go nowhere, or NULL. */
const char *aim_warning(const Hole *hole, Lie lie, Shot shot);

#endif
