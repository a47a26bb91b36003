#include "player/box_courses.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "formats/course_file.h"
#include "generator/course_id.h"
#include "player/ranking.h"

#define SUFFIX ".course"

NameList box_courses_list(const Profile *profile)
{
    return profile_is_hosted(profile)
               ? file_list(path_format("%s/courses", profile->host.text).text, SUFFIX)
               : (NameList){0};
}

const char *box_courses_named(const Profile *profile, const char *course)
{
    return profile_is_hosted(profile) &&
                   strncasecmp(course, BOX_COURSE_PREFIX, strlen(BOX_COURSE_PREFIX)) == 0
               ? course + strlen(BOX_COURSE_PREFIX)
               : NULL;
}

bool box_courses_load(const Profile *profile, const char *name, CourseId *id, Course *course,
                      Error *error)
{
    Path path = path_format("%s/courses/%s" SUFFIX, profile->host.text, name);
    if (*name == '.' || strchr(name, '/') || !file_exists(path.text))
        return error_set(error, "this box has no course called '%.64s'", name);
    if (!lines_load(path.text, course_file_read, course, error))
        return false;
    int holes = course->count;
    if (holes > BOX_COURSE_MAX_HOLES) {
        course_free(course);
        return error_set(error, "%.400s: a box's course may have %d holes, and this has %d",
                         path.text, BOX_COURSE_MAX_HOLES, holes);
    }
    *id = course_id_file(course);
    if (!*course->name)
        text_format(course->name, sizeof course->name, "%s", name);
    return true;
}

int box_courses_find(const Profile *profile, const CourseId *id)
{
    NameList names = id->kind == COURSE_FILE ? box_courses_list(profile) : (NameList){0};
    int found = -1;
    for (int i = 0; i < names.count && found < 0; i++) {
        CourseId known;
        Course course;
        if (!box_courses_load(profile, names.at[i], &known, &course, &(Error){""}))
            continue;
        found = strcmp(known.name, id->name) == 0 ? i : -1;
        course_free(&course);
    }
    list_free(&names);
    return found;
}

bool box_courses_is_entry(const Round *round)
{
    return round->finished && round_rules(round)->standard && round_is_fair(round) &&
           round->first == 0 && round->length <= BOX_COURSE_MAX_HOLES;
}

static bool beats_entry(const Round *round, const char *path)
{
    Record old;
    if (!lines_load(path, record_read_true, &old, &(Error){""}))
        return true;
    Totals now = round_totals(round, 0);
    Totals before = round_totals(&old.round, 0);
    record_free(&old);
    return score_order(now.strokes, now.points, before.strokes, before.points) < 0;
}

void box_courses_enter(Profile *profile, const Record *record)
{
    const Round *round = &record->round;
    if (!box_courses_is_entry(round) || box_courses_find(profile, &round->course_id) < 0)
        return;
    Path entry = ranking_board_path(profile, &round->course_id, profile->player);
    if (beats_entry(round, entry.text))
        profile_write_record(profile, entry.text, record);
}
