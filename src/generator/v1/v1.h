/* Generator 1. It is frozen, with all else in this folder and with the solver's choice of shot:
 * tests/data/generator-1.txt pins them. */
#ifndef GENERATOR_V1_V1_H
#define GENERATOR_V1_V1_H

#include "golf/course.h"
#include "search/runner.h"

#define V1_TRIES 48

/* After `tries` layouts, a seed gets its pattern's standing hole; with 0, tests reach that at once.
 * Returns the number of layouts judged. */
int v1_hole_within(const char *seed, int index, int tries, const Runner *runner, CourseHole *hole);
void v1_hole(const char *seed, int index, const Runner *runner, CourseHole *hole);

#endif
