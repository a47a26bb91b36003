#include "cli/command.h"

#include "formats/course_file.h"
#include "player/catalog.h"

Status command_course(Call *call)
{
    Course course;
    Buffer out = {0};
    Error error;
    if (!catalog_load(call->arguments[0], call->options.number[OPTION_HOLE], &call->runner, &course,
                      &error))
        return command_fail("%s", error.text);
    course_file_write(&out, &course);
    command_print(&out);
    course_free(&course);
    return STATUS_DONE;
}
