#include "player/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "formats/course_file.h"
#include "generator/generator.h"
#include "generator/prepare.h"
#include "io/builtin.h"
#include "io/clock.h"
#include "io/file.h"
#include "io/suggest.h"

void catalog_tour(Course *course)
{
    const Builtin *file = builtin_find("tour.course");
    Error error;
    if (!course_file_parse(course, file->name, file->bytes, file->size, &error))
        abort(); /* a test reads it */
}

static bool open_file(const char *path, Course *course, Error *error)
{
    static const char *const names[] = {"tour", "daily"};
    Buffer text = {0};
    bool ok = file_read(path, &text, error);
    const char *nearest = ok ? NULL : suggest_nearest(path, names, COUNT(names));
    if (nearest) {
        Error cause = *error;
        error_set(error, "%s; did you mean '%s'?", cause.text, nearest);
    }
    ok = ok && course_file_parse(course, file_label(path), text.bytes, text.size, error);
    buffer_free(&text);
    return ok;
}

bool catalog_open(const char *argument, CourseId *course_id, Course *course, Error *error)
{
    *course = (Course){0};
    if (!course_id_parse(argument, today(), course_id, error))
        return false;
    if (course_id_is_generated(course_id))
        course_id_title(course_id, course->name);
    else if (course_id->kind == COURSE_TOUR)
        catalog_tour(course);
    else if (open_file(argument, course, error))
        *course_id = course_id_file(course);
    else
        return false;
    return true;
}

bool catalog_has_hole(const CourseId *course_id, const Course *course, int hole, Error *error)
{
    int count = course_id_is_generated(course_id) ? GENERATOR_HOLES : course->count;
    return hole <= count || error_set(error, "there is no hole %d: the course has %d hole%s", hole,
                                      count, plural(count));
}

void catalog_cut(Course *course, int first, int count)
{
    Course part = {0};
    memcpy(part.name, course->name, sizeof part.name);
    for (int i = first; i < first + count && i < course->count; i++) {
        CourseHole hole;
        course_get(course, i, &hole);
        course_put(&part, part.count, &hole);
    }
    course_free(course);
    *course = part;
}

bool catalog_load(const char *argument, int hole, const Runner *runner, Course *course,
                  Error *error)
{
    CourseId course_id;
    if (!catalog_open(argument, &course_id, course, error))
        return false;
    if (!catalog_has_hole(&course_id, course, hole, error)) {
        course_free(course);
        return false;
    }
    if (!course_id_is_generated(&course_id)) {
        if (hole)
            catalog_cut(course, hole - 1, 1);
    } else if (hole) {
        CourseHole made;
        generator_hole(course_id.name, hole - 1, runner, &made);
        course_put(course, 0, &made);
    } else {
        prepare_course(course, &course_id, runner);
    }
    return true;
}
