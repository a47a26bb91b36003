/* Puts beacons on a line. Each is false if there is no room for one. */
#ifndef GENERATOR_V2_BEACON_H
#define GENERATOR_V2_BEACON_H

#include "generator/v2/line.h"

/* At the top of a stroke's curve: where it is farthest from the straight way. */
bool beacon_add_at_apex(Line *line, const Trail *trail);

/* As far as can be from all of these trails. */
bool beacon_add_apart(Line *line, const Trail *others, int count);

#endif
