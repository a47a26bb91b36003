#include "player/catalog.h"

#include <stdlib.h>

#include "formats/course_file.h"
#include "generator/course_id.h"
#include "generator/prepare.h"
#include "io/builtin.h"
#include "io/file.h"
#include "io/suggest.h"

void catalog_tour(const Tour *tour, Course *course)
{
    const Builtin *file = builtin_find(tour->file);
    Error error;
    if (!course_file_parse(course, file->name, file->bytes, file->size, &error))
        abort(); /* a test reads it */
}

static bool open_file(const char *path, Course *course, Error *error)
{
    static const char *const names[] = {"tour:2", "tour", "daily"};
    Error cause;
    const char *nearest = file_exists(path) ? NULL : suggest_nearest(path, names, COUNT(names));
    return lines_load(path, course_file_read, course, &cause) ||
           error_set(error, nearest ? "%s; did you mean '%s'?" : "%s", cause.text, nearest);
}

bool catalog_open(const char *argument, Day today, int hole, CourseId *id, Course *course,
                  Error *error)
{
    *course = (Course){0};
    if (!course_id_parse(argument, today, id, error))
        return false;
    if (id->generator)
        course_id_title(id, course->name);
    else if (id->kind == COURSE_TOUR)
        catalog_tour(tour_find(id->name), course);
    else if (open_file(argument, course, error))
        *id = course_id_file(course);
    else
        return false;
    int count = id->generator ? GENERATED_HOLES : course->count;
    if (hole > count)
        course_free(course);
    return hole <= count || error_set(error, "there is no hole %d: the course has %d hole%s", hole,
                                      count, plural(count));
}

bool catalog_load(const char *argument, Day today, int hole, const Runner *runner, Course *course,
                  Error *error)
{
    CourseId id;
    if (!catalog_open(argument, today, hole, &id, course, error))
        return false;
    if (id.generator)
        prepare_course(course, &id, int_max(hole - 1, 0), hole ? 1 : GENERATED_HOLES, runner);
    else if (hole)
        course_cut(course, hole - 1, 1);
    return true;
}
