/* Tries random shots for a leg. It takes the best of those that turn as the recipe asks, and that a
 * small error does not send far off. */
#ifndef GENERATOR_V2_LEG_H
#define GENERATOR_V2_LEG_H

#include "generator/v2/line.h"

/* Adds the recipe's next leg to the line, cut off where its goal is to go. False if none will do.
 */
bool leg_choose(IntendedLine *line, const Recipe *recipe, const Rough *rough);

#endif
