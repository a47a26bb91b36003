#include "store/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "game/generator.h"
#include "game/supply.h"
#include "store/builtin.h"
#include "store/course_file.h"
#include "store/file.h"
#include "store/suggest.h"
#include "store/today.h"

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

bool catalog_open(const char *argument, Source *source, Course *course, Error *error)
{
    *course = (Course){0};
    if (!source_parse(argument, today(), source, error))
        return false;
    if (source_is_generated(source))
        source_title(source, course->name);
    else if (source->kind == SOURCE_TOUR)
        catalog_tour(course);
    else if (open_file(argument, course, error))
        *source = source_file(course);
    else
        return false;
    return true;
}

bool catalog_has_hole(const Source *source, const Course *course, int hole, Error *error)
{
    int count = source_is_generated(source) ? GENERATOR_HOLES : course->count;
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
    Source source;
    if (!catalog_open(argument, &source, course, error))
        return false;
    if (!catalog_has_hole(&source, course, hole, error)) {
        course_free(course);
        return false;
    }
    if (!source_is_generated(&source)) {
        if (hole)
            catalog_cut(course, hole - 1, 1);
    } else if (hole) {
        CourseHole made;
        generator_hole(source.name, hole - 1, runner, &made);
        course_put(course, 0, &made);
    } else {
        supply_course(course, &source, runner);
    }
    return true;
}
