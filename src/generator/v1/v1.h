/* Generator 1.
 * Pinned, with everything in this folder: a seed must name the same course for ever. */
#ifndef GENERATOR_V1_V1_H
#define GENERATOR_V1_V1_H

#include "golf/course.h"
#include "search/runner.h"

#define V1_TRIES 48

/* After `tries` layouts have failed, a seed gets its pattern's fallback hole. Tests pass 0 to reach
 * that at once. Returns the number of layouts judged. */
int v1_hole_within(const char *seed, int index, int tries, const Runner *runner, CourseHole *hole);
void v1_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole);

#endif
