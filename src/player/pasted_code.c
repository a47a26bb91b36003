#include "player/pasted_code.h"

#include <string.h>

#include "formats/course_file.h"
#include "generator/course_id.h"
#include "golf/budget.h"
#include "player/catalog.h"
#include "player/ranking.h"
#include "solver/prepare.h"

#define DAYS_COMPARED 2 /* today and tomorrow: each costs the making of a course */
#define NUDGE 1.5       /* a copy that has been moved less than this is still a copy */

static bool fits_the_box(const Course *course, Error *error)
{
    Buffer text = {0};
    course_file_write(&text, course);
    bool fits = course->count <= BUDGET_HOLES && text.size <= BUDGET_COURSE_BYTES;
    buffer_free(&text);
    if (fits)
        return budget_allows_course(course, error);
    return error_set(
        error, "the code is too large for a shared box, which takes %d holes and %d kB at most",
        BUDGET_HOLES, BUDGET_COURSE_BYTES / 1000);
}

/* The day of a DAILY that has been printed as a course file, which keeps its name; or NO_DAY. */
static Day named_day(const Course *course)
{
    Day day;
    const char *word = "DAILY ";
    return strncmp(course->name, word, strlen(word)) == 0 &&
                   day_parse(course->name + strlen(word), &day)
               ? day
               : NO_DAY;
}

bool pasted_code_open(PastedCode *pasted, Profile *profile, const char *message, Error *error)
{
    Day today = profile_today(profile);
    const Round *round = &pasted->code.round;
    *pasted = (PastedCode){.hosted = profile_is_hosted(profile), .today = today};
    if (pasted->hosted && strlen(message) > BUDGET_MESSAGE_BYTES)
        return error_set(error, "the code is too long: a shared box's limit is %d characters",
                         BUDGET_MESSAGE_BYTES);
    if (!code_read(message, &pasted->code, error))
        return false;
    pasted->first_locked = today + ranking_is_unlocked(profile, today, &(Error){""});
    Day day = round->course_id.day;
    ranking_is_unlocked(profile, day, &pasted->lock);
    if ((day == today || ranking_is_unlocked(profile, day, error)) &&
        ranking_is_unlocked(profile, named_day(&round->course), error) &&
        (!pasted->hosted || fits_the_box(&round->course, error)))
        return true;
    pasted_code_close(pasted);
    return false;
}

void pasted_code_close(PastedCode *pasted)
{
    code_free(&pasted->code);
    record_free(&pasted->record);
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

bool pasted_code_check(const PastedCode *pasted, const Runner *runner, Error *error)
{
    const Course *course = &pasted->code.round.course;
    if (!pasted->hosted || pasted->code.round.course_id.kind != COURSE_FILE)
        return true;
    for (Day day = pasted->first_locked; day < pasted->today + DAYS_COMPARED; day++) {
        const Course *daily = daily_holes(day, runner);
        if (!daily)
            return error_set(error, "that was interrupted");
        if (holds_any(course, daily))
            return error_set(error, "the code has a hole of %s",
                             day == pasted->today
                                 ? "today's DAILY, which is locked until you finish it"
                                 : "tomorrow's DAILY, which is locked until that day");
    }
    return true;
}

bool pasted_code_fly(PastedCode *pasted, const Runner *runner, Error *error)
{
    if (*pasted->lock.text)
        return error_set(error, "%s", pasted->lock.text);
    return pasted_code_check(pasted, runner, error) &&
           catalog_fly(&pasted->code, pasted->hosted, runner, &pasted->record, error);
}

bool pasted_code_load_round(Profile *profile, const char *argument, const Runner *runner,
                            Record *record, Error *error)
{
    PastedCode pasted;
    if (!catalog_is_code(argument))
        return catalog_round(argument, record_read, runner, record, error);
    if (!pasted_code_open(&pasted, profile, argument, error))
        return false;
    bool ok = pasted_code_fly(&pasted, runner, error);
    *record = pasted.record;
    code_free(&pasted.code);
    return ok;
}

bool pasted_code_would_unrank(const PastedCode *pasted, Profile *profile)
{
    Day day = pasted->code.round.course_id.day;
    return day != NO_DAY && (*pasted->lock.text || ranking_is_open(profile, day));
}

Text pasted_code_summary(const PastedCode *pasted)
{
    const Round *round = &pasted->record.round;
    CourseId id;
    Course course;
    catalog_course_of(&pasted->code, &id, &course);
    Text name = text_of("%s", *course.name ? course.name : CODE_COURSE_NAME);
    int holes = id.generator ? GENERATED_HOLES : course.count;
    course_free(&course);
    if (!pasted->code.is_round)
        return text_of("%s: %d hole%s.", name.text, holes, plural(holes));
    Totals totals = round->players ? round_totals(round, 0) : (Totals){0};
    if (totals.holes == 0)
        return text_of("A round of %s.", name.text);
    return text_of("%s: %d stroke%s (%s) on %d hole%s%s.", name.text, totals.strokes,
                   plural(totals.strokes), score_to_par(totals.strokes - totals.par).text,
                   totals.holes, plural(totals.holes),
                   round->help_used || round_rules(round)->practice ? ", with help" : "");
}
