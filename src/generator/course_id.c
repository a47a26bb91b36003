#include "generator/course_id.h"

#include <inttypes.h>
#include <string.h>

#include "core/rng.h"
#include "generator/generator.h"
#include "golf/tour.h"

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
    return text_of(NEWEST_SEEDS "%s-%d", word, rng_int(&rng, 1000, 9999));
}

CourseId course_id_file(const Course *course)
{
    CourseId id = {COURSE_FILE, NO_DAY, 0, ""};
    text_format(id.name, sizeof id.name, "file:%016" PRIx64, course_hash(course));
    return id;
}

/* The length of the space at `at`, of any kind that a keyboard or a chat program makes. */
static size_t space_at(const char *at)
{
    static const char *const spaces[] = {" ", "\t", "\n", "\r", "\u00a0", "\u2007", "\u202f"};
    for (int i = 0; i < COUNT(spaces); i++)
        if (after(at, spaces[i]))
            return strlen(spaces[i]);
    return 0;
}

/* Ignores case and extra spaces, so that friends who type a seed differently get one course. It
 * stops copying just past the limit of length, which the caller then reports. */
static Text normalised(const char *seed)
{
    Text out = {""};
    size_t size = 0;
    for (bool gap = false; *seed && size <= SEED_MAX_BYTES;) {
        size_t space = space_at(seed);
        if (!space && gap)
            out.text[size++] = ' ';
        if (!space)
            out.text[size++] = (char)(*seed >= 'A' && *seed <= 'Z' ? *seed - 'A' + 'a' : *seed);
        gap = space && size;
        seed += space ? space : 1;
    }
    return out;
}

static bool parse_seed(const char *seed, int version, CourseId *id, Error *error)
{
    const char *prefix = generator_find(version)->seed_prefix;
    Text text = version == 1 ? text_of("%s", seed) : normalised(seed);
    *id = (CourseId){COURSE_SEED, NO_DAY, version, ""};
    text_format(id->name, sizeof id->name, "%s%s", prefix, text.text);
    if (!*text.text)
        return error_set(error, "the seed is empty: write some text after '%s'", prefix);
    return strlen(text.text) <= SEED_MAX_BYTES ||
           error_set(error, "the seed is longer than the limit of %d bytes", SEED_MAX_BYTES);
}

bool course_id_parse(const char *text, Day today, CourseId *id, Error *error)
{
    const char *date = after(text, DAILY_PREFIX);
    if (date || strcmp(text, "daily") == 0) {
        bool real = !date || day_read(date, &today, error);
        *id = course_id_daily(today);
        return real;
    }
    *id = (CourseId){tour_find(text) ? COURSE_TOUR : COURSE_FILE, NO_DAY, 0, ""};
    for (int version = 1; generator_find(version); version++) {
        const char *seed = after(text, generator_find(version)->seed_prefix);
        if (seed)
            return parse_seed(seed, version, id, error);
    }
    text_format(id->name, sizeof id->name, "%s", id->kind == COURSE_FILE ? "" : text);
    return true;
}

bool course_id_is_real(const CourseId *id)
{
    return id->kind == COURSE_DAILY
               ? id->generator <= course_id_daily(id->day).generator
               : after(id->name, generator_find(id->generator)->seed_prefix) != NULL;
}

/* Its alphabet leaves out the characters that are easily confused. */
Text course_id_tag(const CourseId *id)
{
    static const char digits[] = "2345679ACDEFHJKMNPRTUVWXY";
    Rng rng = rng_stream(hash_text(HASH_START, id->name), UINT64_MAX - 1);
    Text tag = {" #"};
    for (int i = 2; i < SEED_TAG_SIZE; i++)
        tag.text[i] = digits[rng_int(&rng, 0, COUNT(digits) - 2)];
    return tag;
}

void course_id_title(const CourseId *id, char title[NAME_SIZE])
{
    bool daily = id->kind == COURSE_DAILY;
    text_format(title, NAME_SIZE, "%s %s%s", daily ? "DAILY" : "Seed", strchr(id->name, ':') + 1,
                daily || id->generator == 1 ? "" : course_id_tag(id).text);
}
