/* Tries random shots for a leg, and takes the best that turns as its recipe asks and whose
 * neighbours stay with it. */
#ifndef GENERATOR_V2_AUDITION_H
#define GENERATOR_V2_AUDITION_H

#include "generator/v2/line.h"

/* Adds the recipe's next leg to the line, cut off where its goal is to go. False if none will do.
 */
bool audition_leg(Line *line, const Recipe *recipe, const Rough *rough);

#endif
