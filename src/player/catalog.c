#include "player/catalog.h"

#include <stdlib.h>
#include <string.h>

#include "formats/course_file.h"
#include "generator/course_id.h"
#include "generator/generator.h"
#include "golf/budget.h"
#include "io/builtin.h"
#include "io/file.h"
#include "io/suggest.h"
#include "io/utf8.h"
#include "solver/prepare.h"

void catalog_tour(const Tour *tour, Course *course)
{
    const Builtin *file = builtin_find(tour->file);
    Error error;
    if (!course_file_parse(course, file->name, file->bytes, file->size, &error))
        abort(); /* a test reads it */
}

bool catalog_own(const CourseId *id, Course *course)
{
    if (id->generator)
        generator_begin(id, course);
    else if (id->kind == COURSE_TOUR)
        catalog_tour(tour_find(id->name), course);
    return id->kind != COURSE_FILE;
}

bool catalog_is_code(const char *argument)
{
    CourseId id;
    return code_look(argument) != CODE_ABSENT && !file_exists(argument) &&
           !(course_id_parse(argument, 0, &id, &(Error){""}) && id.kind != COURSE_FILE);
}

/* A file of ours with a fault is reported as that, even if a comment in it has a code. */
static bool read_code_file(const Buffer *bytes, Code *code, Error *error)
{
    Buffer clean = {0};
    bool is_text = encoding_clean(&clean, buffer_string(bytes), bytes->size);
    const char *text = buffer_string(&clean);
    bool ok = is_text && !strstr(text, "slingstar course ") && !strstr(text, "slingstar round ") &&
              code_look(text) != CODE_ABSENT && code_read(text, code, error);
    buffer_free(&clean);
    return ok;
}

CatalogFind catalog_read(const char *argument, LinesReader *read, void *into, Code *code,
                         Error *error)
{
    Buffer text = {0};
    CatalogFind found = CATALOG_NOTHING;
    *code = (Code){0};
    if (catalog_is_code(argument))
        return code_read(argument, code, error) ? CATALOG_CODE : CATALOG_NOTHING;
    if (file_read(argument, &text, error) &&
        lines_parse(file_label(argument), text.bytes, text.size, read, into, error))
        found = CATALOG_FILE;
    else if (read_code_file(&text, code, error))
        found = CATALOG_CODE;
    buffer_free(&text);
    return found;
}

/* The course's name is read as if it had been typed, so that a code cannot choose which generator
 * makes a DAILY. */
void catalog_course_of(const Code *code, CourseId *id, Course *course)
{
    const Round *round = &code->round;
    *course = course_slice(&round->course, 0, round->course.count);
    course_id_parse(round->course_id.name, 0, id, &(Error){""});
    if (!catalog_own(id, course))
        *id = course_id_file(course);
}

static bool play_moves(Round *round, const Code *code, bool on_box, const Runner *runner,
                       Error *error)
{
    int most_holes = !on_box                           ? CODE_MOST_HOLES
                     : round->course_id.generator == 1 ? BUDGET_GENERATOR_1_HOLES
                                                       : BUDGET_HOLES;
    round_start(round);
    for (int i = 0; i < code->move_count || round->hole < 0;) {
        if (on_box && !budget_allows_move(round, error))
            return false;
        int next = round->hole + 1;
        bool goes_on = round->hole < 0 || round_needs_next_hole(round, code->moves[i]);
        if (goes_on && round->course_id.generator) {
            if (next == most_holes)
                return error_set(error, "the code's round is too long: the limit here is %d holes",
                                 most_holes);
            prepare_hole(round, next, runner);
        }
        if (runner_cancelled(runner))
            return error_set(error, "that was interrupted");
        if (round->hole < 0 && round_hole_ready(round, 0))
            round_next_hole(round);
        else if (round->hole < 0 || !round_apply(round, code->moves[i++], error))
            return error_set(error, "the code is damaged: its shots do not fit its holes");
    }
    round_add_help(round, code->round.help_used, code->round.helped_hole);
    return true;
}

bool catalog_fly(const Code *code, bool on_box, const Runner *runner, Record *record, Error *error)
{
    Round *round = &record->round;
    CourseId id;
    *record = (Record){0};
    if (!code->is_round)
        return error_set(error, "the code is of a course, and not of a round");
    *round = code->round;
    catalog_course_of(code, &id, &round->course);
    if (id.kind == COURSE_TOUR)
        course_cut(&round->course, round->first, round->length);
    bool ok = id.generator || round->course.count == round->length ||
              error_set(error, "the code is damaged: its round and its course differ in length");
    if (ok && play_moves(round, code, on_box, runner, error)) {
        record_claim(record);
        return true;
    }
    record_free(record);
    return false;
}

bool catalog_round(const char *argument, LinesReader *read, const Runner *runner, Record *record,
                   Error *error)
{
    Code code;
    CatalogFind found = catalog_read(argument, read, record, &code, error);
    bool ok = found == CATALOG_FILE ||
              (found == CATALOG_CODE && catalog_fly(&code, false, runner, record, error));
    code_free(&code);
    return ok;
}

static bool open_file(const char *path, CourseId *id, Course *course, Error *error)
{
    static const char *const names[] = {"tour:2", "tour", "daily"};
    Code code;
    Error cause;
    CatalogFind found = catalog_read(path, course_file_read, course, &code, &cause);
    if (found == CATALOG_CODE)
        catalog_course_of(&code, id, course);
    else if (found == CATALOG_FILE)
        *id = course_id_file(course);
    code_free(&code);
    if (found != CATALOG_NOTHING)
        return true;
    const char *nearest = file_exists(path) || catalog_is_code(path)
                              ? NULL
                              : suggest_nearest(path, names, COUNT(names));
    return error_set(error, nearest ? "%s; did you mean '%s'?" : "%s", cause.text, nearest);
}

bool catalog_has_hole(int count, int hole, Error *error)
{
    return hole <= count || error_set(error, "there is no hole %d: the course has %d hole%s", hole,
                                      count, plural(count));
}

bool catalog_open(const char *argument, Day today, int hole, CourseId *id, Course *course,
                  Error *error)
{
    *course = (Course){0};
    *id = (CourseId){COURSE_FILE, NO_DAY, 0, ""};
    if (!catalog_is_code(argument) && !course_id_parse(argument, today, id, error))
        return false;
    if (!catalog_own(id, course) && !open_file(argument, id, course, error))
        return false;
    int count = id->generator ? GENERATED_HOLES : course->count;
    if (hole > count)
        course_free(course);
    return catalog_has_hole(count, hole, error);
}

void catalog_make(const CourseId *id, int hole, const Runner *runner, Course *course)
{
    if (id->generator)
        prepare_course(course, id, int_max(hole - 1, 0), hole ? 1 : GENERATED_HOLES, runner);
    else if (hole)
        course_cut(course, hole - 1, 1);
}

bool catalog_load(const char *argument, Day today, int hole, const Runner *runner, Course *course,
                  Error *error)
{
    CourseId id;
    if (!catalog_open(argument, today, hole, &id, course, error))
        return false;
    catalog_make(&id, hole, runner, course);
    return true;
}
