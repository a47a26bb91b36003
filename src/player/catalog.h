/* Finds the course that a COURSE argument names, or the round that a FILE does. Either may be a
 * code, a message with one in it, or a file that holds such a message. */
#ifndef PLAYER_CATALOG_H
#define PLAYER_CATALOG_H

#include "formats/code.h"
#include "golf/tour.h"
#include "search/runner.h"

#define CODE_COURSE_NAME "Shared course" /* for one that has none of its own */

void catalog_tour(const Tour *tour, Course *course);
/* False for a file. A generated course gets only its name: see solver/prepare.h. */
bool catalog_own(const CourseId *id, Course *course);
/* That, or a file's course. It must have a hole of this number, which may be 0. */
bool catalog_open(const char *argument, Day today, int hole, CourseId *id, Course *course,
                  Error *error);
/* Gives an opened course every hole, or with `hole` from 1 up only that one. */
void catalog_make(const CourseId *id, int hole, const Runner *runner, Course *course);
/* Both of those. */
bool catalog_load(const char *argument, Day today, int hole, const Runner *runner, Course *course,
                  Error *error);

bool catalog_has_hole(int count, int hole, Error *error);

/* Whether it is to be read as a code, perhaps a damaged one. A seed or a file of that name wins. */
bool catalog_is_code(const char *argument);
/* Reads a file with `read`, or else a code. `code` is all 0 unless it was one. */
typedef enum { CATALOG_NOTHING, CATALOG_FILE, CATALOG_CODE } CatalogFind;
CatalogFind catalog_read(const char *argument, LinesReader *read, void *into, Code *code,
                         Error *error);
/* As catalog_open gives it. */
void catalog_course_of(const Code *code, CourseId *id, Course *course);
/* Makes the holes that a code's round reaches, and flies its shots, on a box within golf/budget.h.
 * The record is true, and claims no rank and no player. */
bool catalog_fly(const Code *code, bool on_box, const Runner *runner, Record *record, Error *error);
/* `read` is record_read, or stands in for it. */
bool catalog_round(const char *argument, LinesReader *read, const Runner *runner, Record *record,
                   Error *error);

#endif
