#include "player/ranking.h"

#include <string.h>

#include "io/lines.h"

#define ATTEMPT_VERSION 1

static Path attempt_path(const Profile *profile, Day day)
{
    return profile_path(profile, "attempts/%s", day_text(day).text);
}

static bool read_line(void *context, Lines *lines)
{
    Attempt *attempt = context;
    static const char *const words[] = {"first", "spoiled", "finished"};
    int word = lines_choice(lines, "word", words, COUNT(words));
    attempt->spoiled |= word == 1;
    attempt->finished |= word == 2;
    if (word == 0)
        return lines_text(lines, "the id", attempt->first, sizeof attempt->first);
    return word > 0 && lines_end(lines);
}

/* False if there is a file that must not be replaced. */
static bool load(Profile *profile, const char *path, Attempt *attempt)
{
    *attempt = (Attempt){0};
    ReadResult result = profile_read(profile, path, "attempt", ATTEMPT_VERSION, read_line, attempt);
    if (result != READ_WHOLE)
        *attempt = (Attempt){0};
    return result != READ_KEPT;
}

Attempt attempt_load(Profile *profile, Day day)
{
    Attempt attempt;
    load(profile, attempt_path(profile, day).text, &attempt);
    return attempt;
}

void attempt_note(Profile *profile, Day day, const char *id, bool finished)
{
    Path path = attempt_path(profile, day);
    Attempt old;
    if (!load(profile, path.text, &old) || old.finished)
        return;
    const char *first = *old.first || !id ? old.first : id;
    bool spoiled = old.spoiled || !id || strcmp(first, id) != 0;
    if (first == old.first && spoiled == old.spoiled && !finished)
        return;
    Buffer text = {0};
    buffer_printf(&text, "slingstar attempt %d\n", ATTEMPT_VERSION);
    lines_write_text(&text, "first", first);
    buffer_printf(&text, "%s%s", spoiled ? "spoiled\n" : "", finished ? "finished\n" : "");
    profile_write(profile, path.text, &text);
    buffer_free(&text);
}
