/* Generator 3. It composes a star system, finds the place in it that curves lead to, puts the black
 * hole there, and keeps the hole if generator 2's router proves a good line. */
#ifndef GENERATOR_V3_V3_H
#define GENERATOR_V3_V3_H

#include "golf/course.h"
#include "search/runner.h"

void v3_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole);
int v3_mulligans(const CourseId *id);

#endif
