#include "player/intake.h"

#include <string.h>

#include "formats/course_file.h"
#include "generator/course_id.h"
#include "player/catalog.h"
#include "player/ranking.h"

#define DAYS_COMPARED 2 /* today and tomorrow: each costs the making of a course */
#define NUDGE 1.5       /* a copy that has been moved less than this is still a copy */

static bool fits_the_box(const Course *course, Error *error)
{
    Buffer text = {0};
    course_file_write(&text, course);
    bool fits = course->count <= BOX_MOST_HOLES && text.size <= BOX_COURSE_BYTES;
    buffer_free(&text);
    return fits || error_set(error,
                             "the code is too large for a shared box, which takes %d holes and "
                             "%d kB at most",
                             BOX_MOST_HOLES, BOX_COURSE_BYTES / 1000);
}

/* A DAILY's holes keep its name when they are printed as a file. */
static Day named_day(const Course *course)
{
    Day day;
    const char *word = "DAILY ";
    return strncmp(course->name, word, strlen(word)) == 0 &&
                   day_parse(course->name + strlen(word), &day)
               ? day
               : NO_DAY;
}

bool intake_open(Intake *intake, Profile *profile, const char *message, Error *error)
{
    Day today = profile_today(profile);
    const Round *round = &intake->code.round;
    *intake = (Intake){.hosted = profile_is_hosted(profile), .today = today};
    if (intake->hosted && strlen(message) > BOX_MESSAGE_BYTES)
        return error_set(error, "the code is too long: a shared box's limit is %d characters",
                         BOX_MESSAGE_BYTES);
    if (!code_read(message, &intake->code, error))
        return false;
    intake->first_locked = today + ranking_is_unlocked(profile, today, &(Error){""});
    Day day = round->course_id.day;
    ranking_is_unlocked(profile, day, &intake->lock);
    if ((day == today || ranking_is_unlocked(profile, day, error)) &&
        ranking_is_unlocked(profile, named_day(&round->course), error) &&
        (!intake->hosted || fits_the_box(&round->course, error)))
        return true;
    intake_close(intake);
    return false;
}

void intake_close(Intake *intake)
{
    code_free(&intake->code);
    record_free(&intake->record);
}

static bool has_disc_like(const Hole *hole, Disc wanted)
{
    for (int i = 0; i < hole_disc_count(hole); i++) {
        Disc disc = hole_disc(hole, i);
        if (disc.object.kind == wanted.object.kind && vec_within(disc.centre, wanted.centre, NUDGE))
            return true;
    }
    return false;
}

/* With most of its parts in place: a copy whose tee is moved still teaches the hole. */
static bool is_copy(const Hole *hole, const Hole *original)
{
    int count = hole_disc_count(original);
    int alike = 0;
    for (int i = 0; i < count; i++)
        alike += has_disc_like(hole, hole_disc(original, i));
    return alike >= 3 && 3 * alike >= 2 * count;
}

/* Kept, so that pasting again and again costs nothing more. NULL if the runner is cancelled. */
static const Course *daily_holes(Day day, const Runner *runner)
{
    static struct {
        Day day;
        Course course;
    } made[DAYS_COMPARED];
    int slot = int_wrap(day, DAYS_COMPARED);
    Course *course = &made[slot].course;
    if (made[slot].day != day || course->count == 0) {
        CourseId id = course_id_daily(day);
        made[slot].day = day;
        course_free(course);
        prepare_course(course, &id, 0, GENERATED_HOLES, runner);
        if (runner_cancelled(runner))
            course_free(course);
    }
    return course->count ? course : NULL;
}

static bool holds_any(const Course *course, const Course *daily)
{
    for (int i = 0; i < course->count * daily->count; i++) {
        CourseHole given;
        CourseHole real;
        course_get(course, i / daily->count, &given);
        course_get(daily, i % daily->count, &real);
        if (is_copy(&given.layout, &real.layout))
            return true;
    }
    return false;
}

bool intake_check(const Intake *intake, const Runner *runner, Error *error)
{
    const Course *course = &intake->code.round.course;
    if (!intake->hosted || intake->code.round.course_id.kind != COURSE_FILE)
        return true;
    for (Day day = intake->first_locked; day < intake->today + DAYS_COMPARED; day++) {
        const Course *daily = daily_holes(day, runner);
        if (!daily)
            return error_set(error, "that was interrupted");
        if (holds_any(course, daily))
            return error_set(error, "the code has a hole of %s",
                             day == intake->today
                                 ? "today's DAILY, which is locked until you finish it"
                                 : "tomorrow's DAILY, which is locked until that day");
    }
    return true;
}

bool intake_fly(Intake *intake, const Runner *runner, Error *error)
{
    if (*intake->lock.text)
        return error_set(error, "%s", intake->lock.text);
    return intake_check(intake, runner, error) &&
           catalog_fly(&intake->code, intake->hosted ? BOX_MOST_HOLES : CODE_MOST_HOLES, runner,
                       &intake->record, error);
}

bool intake_load_round(Profile *profile, const char *argument, const Runner *runner, Record *record,
                       Error *error)
{
    Intake intake;
    if (!catalog_is_code(argument))
        return catalog_round(argument, record_read, runner, record, error);
    if (!intake_open(&intake, profile, argument, error))
        return false;
    bool ok = intake_fly(&intake, runner, error);
    *record = intake.record;
    code_free(&intake.code);
    return ok;
}

bool intake_comes_early(const Intake *intake, Profile *profile)
{
    Day day = intake->code.round.course_id.day;
    return day != NO_DAY && (*intake->lock.text || ranking_is_open(profile, day));
}

GameRequest intake_race(const Intake *intake, const char *message)
{
    const Round *round = &intake->record.round;
    return (GameRequest){round->mode == MODE_ROUND && round->first == 0 ? message : NULL,
                         .ghost_record = &intake->record};
}

Text intake_summary(const Intake *intake)
{
    const Round *round = &intake->record.round;
    CourseId id;
    Course course;
    catalog_course_of(&intake->code, &id, &course);
    Text name = text_of("%s", *course.name ? course.name : CODE_COURSE_NAME);
    int holes = id.generator ? GENERATED_HOLES : course.count;
    course_free(&course);
    if (!intake->code.is_round)
        return text_of("%s: %d hole%s.", name.text, holes, plural(holes));
    Totals totals = round->players ? round_totals(round, 0) : (Totals){0};
    if (totals.holes == 0)
        return text_of("A round of %s.", name.text);
    return text_of("%s: %d stroke%s (%s) on %d hole%s%s.", name.text, totals.strokes,
                   plural(totals.strokes), score_to_par(totals.strokes - totals.par).text,
                   totals.holes, plural(totals.holes),
                   round->marks || round->mode == MODE_PRACTICE ? ", with help" : "");
}
