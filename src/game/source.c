#include "game/source.h"

#include <inttypes.h>
#include <string.h>

#define DAILY_PREFIX "daily:"
#define SEED_PREFIX "seed:"

static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

Source source_daily(Day day)
{
    Source source = {SOURCE_DAILY, day, ""};
    text_format(source.name, sizeof source.name, DAILY_PREFIX "%s", day_text(day).text);
    return source;
}

Source source_file(const Course *course)
{
    Source source = {SOURCE_FILE, NO_DAY, ""};
    text_format(source.name, sizeof source.name, "file:%016" PRIx64, course_hash(course));
    return source;
}

bool source_parse(const char *text, Day today, Source *source, Error *error)
{
    const char *date = after(text, DAILY_PREFIX);
    const char *seed = after(text, SEED_PREFIX);
    *source = (Source){SOURCE_FILE, NO_DAY, ""};
    if (date && !day_parse(date, &today))
        return error_set(error, "bad date '%.40s': write a real date as YYYY-MM-DD", date);
    if (seed && !*seed)
        return error_set(error, "the seed is empty: write some text after '" SEED_PREFIX "'");
    if (seed && strlen(seed) > SEED_MAX_BYTES)
        return error_set(error, "the seed is longer than the limit of %d bytes", SEED_MAX_BYTES);
    if (date || strcmp(text, "daily") == 0) {
        *source = source_daily(today);
    } else if (seed || strcmp(text, "tour") == 0) {
        source->kind = seed ? SOURCE_SEED : SOURCE_TOUR;
        text_format(source->name, sizeof source->name, "%s", text);
    }
    return true;
}

void source_title(const Source *source, char title[NAME_SIZE])
{
    if (source->kind == SOURCE_DAILY)
        text_format(title, NAME_SIZE, "DAILY %s", day_text(source->day).text);
    else
        text_format(title, NAME_SIZE, "Seed %s", source->name + strlen(SEED_PREFIX));
}
