/* Finds the course that a COURSE argument names. */
#ifndef PLAYER_CATALOG_H
#define PLAYER_CATALOG_H

#include "golf/course.h"
#include "golf/tour.h"
#include "solver/runner.h"

void catalog_tour(const Tour *tour, Course *course);
/* A generated course gets only its name: see generator/prepare.h for its holes. It must have a
 * hole of this number, which may be 0. */
bool catalog_open(const char *argument, Day today, int hole, CourseId *id, Course *course,
                  Error *error);
/* Every hole, or with `hole` from 1 up only that one. */
bool catalog_load(const char *argument, Day today, int hole, const Runner *runner, Course *course,
                  Error *error);

#endif
