#include "store/attempt.h"

#include <string.h>

#include "store/lines.h"

#define ATTEMPT_VERSION 1

static Path attempt_path(const Profile *profile, Day day)
{
    return profile_path(profile, "attempts/%s", day_text(day).text);
}

static bool read_line(Attempt *attempt, Lines *lines)
{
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
    Buffer text = {0};
    Lines lines;
    Error error;
    *attempt = (Attempt){0};
    if (!file_read(path, &text, &error)) {
        buffer_free(&text);
        return !file_exists(path);
    }
    bool ok = lines_open(&lines, path, text.bytes, text.size, &error) &&
              lines_header(&lines, "attempt", ATTEMPT_VERSION);
    while (ok && lines_next(&lines))
        ok = read_line(attempt, &lines);
    lines_close(&lines);
    buffer_free(&text);
    if (!ok)
        *attempt = (Attempt){0};
    return ok || profile_set_aside(profile, path, error);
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
