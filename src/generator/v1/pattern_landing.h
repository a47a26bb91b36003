/* The patterns with no way in but to land and shoot on: the par 3s. pattern_get numbers them last.
 */
#ifndef GENERATOR_V1_PATTERN_LANDING_H
#define GENERATOR_V1_PATTERN_LANDING_H

#include "generator/v1/pattern.h"

extern const Pattern landing_patterns[];
extern const int landing_pattern_count;

#endif
