/* Generator 2.
 * Pinned, with everything in this folder: a seed must name the same course for ever. */
#ifndef GENERATOR_V2_V2_H
#define GENERATOR_V2_V2_H

#include "golf/course.h"
#include "search/runner.h"

void v2_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole);

#endif
