/* Finds the course that a COURSE argument names. */
#ifndef PLAYER_CATALOG_H
#define PLAYER_CATALOG_H

#include "golf/course_id.h"
#include "solver/runner.h"

void catalog_tour(Course *course);

/* A generated course gets only its name: see generator/prepare.h for its holes. */
bool catalog_open(const char *argument, CourseId *course_id, Course *course, Error *error);

/* Every hole, or with `hole` from 1 up only that one. */
bool catalog_load(const char *argument, int hole, const Runner *runner, Course *course,
                  Error *error);

/* Whether the course that catalog_open gave has a hole of this number. */
bool catalog_has_hole(const CourseId *course_id, const Course *course, int hole, Error *error);

/* Keeps `count` holes, from index `first` on. */
void catalog_cut(Course *course, int first, int count);

#endif
