#include "player/pasted_code.h"

#include <string.h>

#include "formats/course_file.h"
#include "generator/course_id.h"
#include "golf/budget.h"
#include "player/box_courses.h"
#include "player/catalog.h"
#include "player/friends.h"
#include "player/history.h"
#include "player/ranking.h"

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
    *pasted = (PastedCode){.hosted = profile_is_hosted(profile)};
    if (pasted->hosted && strlen(message) > BUDGET_MESSAGE_BYTES)
        return error_set(error, "the code is too long: a shared box's limit is %d characters",
                         BUDGET_MESSAGE_BYTES);
    if (!code_read(message, &pasted->code, error))
        return false;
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

bool pasted_code_bars_help(const Profile *profile, const CourseId *course)
{
    return profile_is_hosted(profile) && course->kind == COURSE_FILE &&
           box_courses_find(profile, course) < 0;
}

bool pasted_code_verify(PastedCode *pasted, const Runner *runner, Error *error)
{
    return catalog_fly(&pasted->code, pasted->hosted, runner, &pasted->record, error);
}

bool pasted_code_fly(PastedCode *pasted, const Runner *runner, Error *error)
{
    if (*pasted->lock.text)
        return error_set(error, "%s", pasted->lock.text);
    return pasted_code_verify(pasted, runner, error);
}

bool pasted_code_may_ride(const PastedCode *pasted, Error *error)
{
    const Round *round = &pasted->record.round;
    CourseId id;
    Course course;
    if (!round->finished || !friends_may_join(round))
        return error_set(error,
                         "only a finished round by one player, of a whole course of up to %d "
                         "holes, can ride along",
                         BUDGET_HOLES);
    catalog_course_of(&pasted->code, &id, &course);
    course_free(&course);
    return id.generator == round->course_id.generator ||
           error_set(error, "that round is from another version, which gave it other holes");
}

bool pasted_code_open_friend(PastedCode *pasted, Profile *profile, const char *message,
                             const Round *own, const Runner *runner, Error *error)
{
    if (!friends_may_join(own))
        return error_set(error, "friends ride along only in a whole round by one player");
    if (!pasted_code_open(pasted, profile, message, error))
        return false;
    bool ok =
        pasted_code_verify(pasted, runner, error) && pasted_code_may_ride(pasted, error) &&
        (friends_share_course(&pasted->record.round, own) ||
         error_set(error, "that round is of another course, %s", pasted->record.round.course.name));
    if (!ok)
        pasted_code_close(pasted);
    return ok;
}

Text pasted_code_own_round(const PastedCode *pasted, Profile *profile)
{
    Day day = pasted->code.round.course_id.day;
    Text id = day == NO_DAY ? (Text){""} : ranking_first_round(profile, day);
    return *id.text && file_exists(history_path(profile, id.text).text) ? id : (Text){""};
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
    Totals totals = round->players && !*pasted->lock.text ? round_totals(round, 0) : (Totals){0};
    if (totals.holes == 0)
        return text_of("A round of %s.", name.text);
    return text_of("%s: %d stroke%s (%s) on %d hole%s%s.", name.text, totals.strokes,
                   plural(totals.strokes), score_to_par(totals.strokes - totals.par).text,
                   totals.holes, plural(totals.holes),
                   round->help_used || round_rules(round)->practice ? ", with help" : "");
}
