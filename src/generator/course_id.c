#include "generator/course_id.h"

#include <inttypes.h>
#include <string.h>

#include "core/rng.h"
#include "generator/generator.h"

#define DAILY_PREFIX "daily:"

static const char *after(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

CourseId course_id_daily(Day day)
{
    CourseId id = {COURSE_DAILY, day, 1, ""};
    while (generator_find(id.generator + 1) && generator_find(id.generator + 1)->first_daily <= day)
        id.generator++;
    text_format(id.name, sizeof id.name, DAILY_PREFIX "%s", day_text(day).text);
    return id;
}

Text course_id_random(uint64_t entropy)
{
    static const char *const words[] = {"vega",  "lyra",  "orion", "rigel", "luna",  "titan",
                                        "ceres", "nova",  "draco", "mira",  "atlas", "io",
                                        "juno",  "vesta", "deneb", "altair"};
    Rng rng = rng_stream(entropy, 0);
    const char *word = words[rng_int(&rng, 0, COUNT(words) - 1)];
    return text_of("seed:%s-%d", word, rng_int(&rng, 1000, 9999));
}

CourseId course_id_file(const Course *course)
{
    CourseId id = {COURSE_FILE, NO_DAY, 0, ""};
    text_format(id.name, sizeof id.name, "file:%016" PRIx64, course_hash(course));
    return id;
}

bool course_id_parse(const char *text, Day today, CourseId *id, Error *error)
{
    const char *date = after(text, DAILY_PREFIX);
    if (date || strcmp(text, "daily") == 0) {
        bool real = !date || day_read(date, &today, error);
        *id = course_id_daily(today);
        return real;
    }
    *id = (CourseId){strcmp(text, "tour") == 0 ? COURSE_TOUR : COURSE_FILE, NO_DAY, 0, ""};
    for (int version = 1; generator_find(version); version++) {
        const char *seed = after(text, generator_find(version)->seed_prefix);
        if (seed && !*seed)
            return error_set(error, "the seed is empty: write some text after '%s'", text);
        if (seed && strlen(seed) > SEED_MAX_BYTES)
            return error_set(error, "the seed is longer than the limit of %d bytes",
                             SEED_MAX_BYTES);
        if (seed)
            *id = (CourseId){COURSE_SEED, NO_DAY, version, ""};
    }
    text_format(id->name, sizeof id->name, "%s", id->kind == COURSE_FILE ? "" : text);
    return true;
}

void course_id_title(const CourseId *id, char title[NAME_SIZE])
{
    text_format(title, NAME_SIZE, id->kind == COURSE_DAILY ? "DAILY %s" : "Seed %s",
                strchr(id->name, ':') + 1);
}
