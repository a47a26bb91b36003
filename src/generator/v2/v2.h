/* Generator 2. It is frozen, with all else in this folder, with the themes, and with the router and
 * its rough physics: tests/data/generator-2.txt pins them. */
#ifndef GENERATOR_V2_V2_H
#define GENERATOR_V2_V2_H

#include "golf/course.h"
#include "search/runner.h"

void v2_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole);

#endif
