#include "arcade/limits.h"

#include "arcade/box.h"

#define LARGEST 1000000

static const char *const words[LIMIT_COUNT] = {"sessions", "sessions-per-player",
                                               "new-players-per-hour", "megabytes-per-player"};
static const Limits defaults = {{256, 4, 250, 20}};

typedef struct {
    Limits limits;
    Buffer *faults;
} LimitsReader;

static bool read_line(Lines *lines, Limits *limits)
{
    int most = NO_LIMIT;
    int limit = lines_choice(lines, "limit", words, LIMIT_COUNT);
    if (limit < 0)
        return false;
    lines_accept(lines, "=");
    bool may_be_zero = limit == LIMIT_SESSIONS || limit == LIMIT_NEWCOMERS;
    if ((!lines_accept(lines, "unlimited") &&
         !lines_int(lines, words[limit], !may_be_zero, LARGEST, &most)) ||
        !lines_end(lines))
        return false;
    limits->most[limit] = most;
    return true;
}

static bool read_file(Lines *lines, void *into)
{
    LimitsReader *reader = into;
    while (lines_next(lines))
        if (!read_line(lines, &reader->limits))
            buffer_printf(reader->faults, "%s\n", lines->error->text);
    return true;
}

Limits limits_load(const Profile *profile, Buffer *faults)
{
    LimitsReader reader = {defaults, faults};
    Path path = box_path(profile, "limits");
    Error error;
    for (int limit = 0; limit < LIMIT_COUNT && !profile->key; limit++)
        reader.limits.most[limit] = NO_LIMIT;
    if (lstat(path.text, &(struct stat){0}) == 0 &&
        !box_load(profile, path.text, read_file, &reader, &error))
        buffer_printf(faults, "%s\n", error.text);
    return reader.limits;
}
