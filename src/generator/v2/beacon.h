/* Puts beacons on a line. Each is false if there is no room for one. */
#ifndef GENERATOR_V2_BEACON_H
#define GENERATOR_V2_BEACON_H

#include "generator/v2/line.h"

/* Puts one at the top of a shot's curve, where it is farthest from the straight way. */
bool beacon_add_at_apex(IntendedLine *line, const Trail *trail);

/* Puts one as far as possible from all of these trails. */
bool beacon_add_apart(IntendedLine *line, const Trail *others, int count);

#endif
