/* The code command: any course or round as one line. */
#include "cli/command.h"

#include "formats/course_file.h"
#include "generator/course_id.h"
#include "player/catalog.h"
#include "player/verify.h"
#include "text/busy.h"
#include "text/console.h"

/* Leaves `players` at 0 for a course file. */
static bool read_either(Lines *lines, void *into)
{
    Record *record = into;
    if (lines_is_kind(lines, "round"))
        return record_read(lines, record);
    bool ok = course_file_read(lines, &record->round.course);
    record->round.course_id = course_id_file(&record->round.course);
    return ok;
}

/* A code leaves out the holes of our own courses, so it could not show that they were doctored. */
static bool is_fit(const Record *record, const Runner *runner, Error *error)
{
    Error why;
    return (record->round.course_id.kind == COURSE_FILE
                ? record_is_true(record, &why)
                : verify_record(record, NULL, NULL, runner, &why) != PROOF_FALSE) ||
           error_set(error, "a false round has no code: %s", why.text);
}

static bool load(const char *argument, Day today, const Runner *runner, Record *record,
                 Error *error)
{
    Round *round = &record->round;
    Code code;
    if (!catalog_is_code(argument) && !course_id_parse(argument, today, &round->course_id, error))
        return false;
    if (round->course_id.kind != COURSE_FILE)
        return true;
    CatalogFind found = catalog_read(argument, read_either, record, &code, error);
    bool ok = found != CATALOG_NOTHING;
    if (found == CATALOG_FILE && round->players)
        ok = is_fit(record, runner, error);
    else if (code.is_round)
        ok = catalog_fly(&code, false, runner, record, error);
    else if (found == CATALOG_CODE)
        catalog_course_of(&code, &round->course_id, &round->course);
    code_free(&code);
    return ok;
}

static bool write_hole(Buffer *out, const Round *round, int hole, const Runner *runner,
                       Error *error)
{
    Course course;
    if (round->course_id.kind != COURSE_FILE) {
        if (!catalog_open(round->course_id.name, 0, hole, &(CourseId){0}, &course, error))
            return false;
        /* A round may be of an older generator than its course's name stands for. */
        catalog_make(&round->course_id, hole, runner, &course);
    } else if (catalog_has_hole(round->course.count, hole, error)) {
        course = course_slice(&round->course, hole - 1, 1);
    } else {
        return false;
    }
    CourseId id = course_id_file(&course);
    code_write_course(out, &id, &course);
    course_free(&course);
    return true;
}

Status command_code(Invocation *call)
{
    int hole = call->options.number[OPTION_HOLE];
    Record record = {0};
    const Round *round = &record.round;
    Buffer out = {0};
    Busy busy;
    Error error;
    const Runner *runner = busy_begin(&busy, "Making the holes");
    bool ok = load(call->arguments[0], profile_today(&call->profile), runner, &record, &error);
    if (ok && hole)
        ok = write_hole(&out, round, hole, runner, &error);
    else if (ok && round->players)
        code_write_round(&out, &record);
    else if (ok)
        code_write_course(&out, &round->course_id, &round->course);
    busy_end(&busy);
    record_free(&record);
    if (!ok)
        return command_fail("%s", error.text);
    if (out.size == 0)
        return command_fail(
            "%s is too large for a code, which holds %d holes, %d moves and %d characters at most",
            file_label(call->arguments[0]), CODE_MOST_HOLES, CODE_MOST_MOVES, CODE_MOST_LETTERS);
    buffer_text(&out, "\n");
    console_print(&out);
    return STATUS_DONE;
}
