#include "cli/command.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "player/catalog.h"

Status command_fail(const char *format, ...)
{
    char text[2 * sizeof(Error)];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    Buffer line = {0};
    buffer_text(&line, "slingstar: ");
    buffer_shown(&line, text);
    buffer_text(&line, "\n");
    file_write_all(STDERR_FILENO, line.bytes, line.size);
    buffer_free(&line);
    return STATUS_BAD;
}

void command_print(Buffer *text)
{
    if (!file_write_all(STDOUT_FILENO, text->bytes, text->size)) {
        if (errno != EPIPE && errno != EIO) /* then nobody is there to tell */
            command_fail("standard output: %s", strerror(errno));
        _exit(STATUS_BAD);
    }
    buffer_free(text);
}

void command_print_notices(Profile *profile)
{
    for (const char *line = buffer_string(&profile->notices); *line;) {
        size_t length = strcspn(line, "\n");
        command_fail("%.*s", (int)length, line);
        line += length + (line[length] != '\0');
    }
    buffer_clear(&profile->notices);
}

bool command_load_course(Call *call, int hole, Course *course)
{
    Error error;
    return catalog_load(call->arguments[0], clock_today(&call->profile.clock), hole, &call->runner,
                        course, &error) ||
           !command_fail("%s", error.text);
}

bool command_load_hole(Call *call, CourseHole *hole)
{
    Course course;
    if (!command_load_course(call, int_max(call->options.number[OPTION_HOLE], 1), &course))
        return false;
    course_get(&course, 0, hole);
    course_free(&course);
    return true;
}
