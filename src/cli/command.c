#include "cli/command.h"

#include <unistd.h>

#include "player/catalog.h"
#include "text/busy.h"
#include "text/console.h"

Status command_fail(const char *format, ...)
{
    char text[sizeof(Text)];
    FORMAT_INTO(text, format);
    console_complain(text);
    return STATUS_BAD;
}

bool command_load_course(Invocation *call, int hole, Course *course)
{
    Busy busy;
    Error error;
    bool ok = catalog_load(call->arguments[0], profile_today(&call->profile), hole,
                           busy_begin(&busy, "Making the course"), course, &error);
    busy_end(&busy);
    if (!ok)
        command_fail("%s", error.text);
    return ok;
}

bool command_load_hole(Invocation *call, CourseHole *hole)
{
    Course course;
    if (!command_load_course(call, int_max(call->options.number[OPTION_HOLE], 1), &course))
        return false;
    course_get(&course, 0, hole);
    course_free(&course);
    return true;
}

bool command_load_round(Invocation *call, LinesReader *read, Record *record)
{
    Busy busy;
    Error error;
    bool ok = catalog_round(call->arguments[0], read, busy_begin(&busy, "Making the holes"), record,
                            &error);
    busy_end(&busy);
    if (!ok)
        command_fail("%s", error.text);
    return ok;
}
