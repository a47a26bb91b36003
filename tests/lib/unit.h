/* What every Check program shares. Each defines unit_tests, and unit.c supplies main. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <check.h>

#include "core/rng.h"
#include "core/shot.h"
#include "golf/round.h"
#include "io/file.h"

void unit_tests(TCase *tests);

/* A long sweep takes one case in so many: in 3, or with THOROUGH=1 in 1. */
int unit_stride(void);

/* The text of a file under tests/data. */
Buffer unit_data(const char *name);

/* A hole from the lines that follow "hole" in a course file. */
Hole unit_hole(const char *lines);

/* Plays a shot, which the round must allow. */
void unit_shoot(Round *round, Shot shot);

/* Anywhere on the field. */
Vec unit_point(Rng *rng);
/* Scatters belts, nebulae and beacons over a hole, wherever hole_check allows them. */
void unit_add_terrain(Hole *hole, Rng *rng);

/* Fails unless that file of tests/data has this line, which it then frees. With PINS=FILE, the
 * line is added to FILE instead, to be compared by eye. */
void unit_assert_pinned(const char *file, Buffer *line);
/* Adds a hole's hash and par, and the shots of a solution, to such a line. */
void unit_describe(Buffer *line, const CourseHole *hole, const Shot *shots, int count);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "\"%s\" lacks \"%s\"", text, part)

#endif
