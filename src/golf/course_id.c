#include "golf/course_id.h"

#include <inttypes.h>
#include <string.h>

#define DAILY_PREFIX "daily:"
#define SEED_PREFIX "seed:"

static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

CourseId course_id_daily(Day day)
{
    CourseId course_id = {COURSE_DAILY, day, ""};
    text_format(course_id.name, sizeof course_id.name, DAILY_PREFIX "%s", day_text(day).text);
    return course_id;
}

CourseId course_id_file(const Course *course)
{
    CourseId course_id = {COURSE_FILE, NO_DAY, ""};
    text_format(course_id.name, sizeof course_id.name, "file:%016" PRIx64, course_hash(course));
    return course_id;
}

bool course_id_parse(const char *text, Day today, CourseId *course_id, Error *error)
{
    const char *date = after(text, DAILY_PREFIX);
    const char *seed = after(text, SEED_PREFIX);
    *course_id = (CourseId){COURSE_FILE, NO_DAY, ""};
    if (date && !day_parse(date, &today))
        return error_set(error, "bad date '%.40s': write a real date as YYYY-MM-DD", date);
    if (seed && !*seed)
        return error_set(error, "the seed is empty: write some text after '" SEED_PREFIX "'");
    if (seed && strlen(seed) > SEED_MAX_BYTES)
        return error_set(error, "the seed is longer than the limit of %d bytes", SEED_MAX_BYTES);
    if (date || strcmp(text, "daily") == 0) {
        *course_id = course_id_daily(today);
    } else if (seed || strcmp(text, "tour") == 0) {
        course_id->kind = seed ? COURSE_SEED : COURSE_TOUR;
        text_format(course_id->name, sizeof course_id->name, "%s", text);
    }
    return true;
}

void course_id_title(const CourseId *course_id, char title[NAME_SIZE])
{
    if (course_id->kind == COURSE_DAILY)
        text_format(title, NAME_SIZE, "DAILY %s", day_text(course_id->day).text);
    else
        text_format(title, NAME_SIZE, "Seed %s", course_id->name + strlen(SEED_PREFIX));
}
