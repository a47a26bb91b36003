/* Makes proven holes. A hole is a pure function of its course's id and its own number. */
#ifndef GENERATOR_GENERATOR_H
#define GENERATOR_GENERATOR_H

#include "golf/course.h"
#include "search/runner.h"

/* A released generator never changes, so better holes are a new version. */
typedef struct {
    const char *seed_prefix; /* of the COURSE arguments that name its seeds */
    Day first_daily;
    void (*make)(const CourseId *id, int index, const Runner *runner, CourseHole *hole);
    int (*mulligans)(const CourseId *id); /* NULL if its courses have none */
} Generator;

/* Versions count from 1. NULL for one that this program does not have. */
const Generator *generator_find(int version);
/* The id's generator must be one that can be found. `index` counts from 0. */
void generator_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole);
/* Sets all of a generated course but its holes. */
void generator_begin(const CourseId *id, Course *course);

#endif
