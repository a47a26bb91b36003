/* Makes proven holes. A hole is a pure function of the seed and its own number. */
#ifndef GENERATOR_GENERATOR_H
#define GENERATOR_GENERATOR_H

#include "golf/course.h"
#include "solver/runner.h"

#define GENERATOR_VERSION 1
#define GENERATOR_TRIES 48
#define GENERATOR_HOLES 9 /* in a course; an endless round asks for more */

/* `seed` is the course's whole name, "seed:TEXT" or "daily:YYYY-MM-DD". `index` counts from 0. */
void generator_hole(const char *seed, int index, const Runner *runner, CourseHole *hole);

/* The same with another limit on the layouts tried, after which a seed gets its pattern's standing
 * hole. With 0 tries, tests reach that fallback. Returns the number of layouts judged. */
int generator_hole_within(const char *seed, int index, int tries, const Runner *runner,
                          CourseHole *hole);

#endif
