#include "cli/command.h"

#include "formats/course_file.h"
#include "text/console.h"

Status command_course(Invocation *call)
{
    Course course;
    Buffer out = {0};
    if (!command_load_course(call, call->options.number[OPTION_HOLE], &course))
        return STATUS_BAD;
    course_file_write(&out, &course);
    console_print(&out);
    course_free(&course);
    return STATUS_DONE;
}
