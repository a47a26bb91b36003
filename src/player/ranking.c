#include "player/ranking.h"

#include <string.h>

#define ATTEMPT_VERSION 1

/* What a player has done with one day's holes. */
typedef struct {
    char first[RECORD_ID_SIZE]; /* the id of the first round; empty until there is one */
    bool spoiled;
    bool finished; /* some whole round of it, whether or not that one counted */
    bool stuck;    /* its file must not be replaced */
} Attempt;

static Path attempt_path(const Profile *profile, Day day)
{
    return profile_path(profile, "attempts/%s", day_text(day).text);
}

static bool read_attempt(Lines *lines, void *into)
{
    static const char *const words[] = {"first", "spoiled", "finished"};
    Attempt *attempt = into;
    bool ok = lines_header(lines, "attempt", ATTEMPT_VERSION);
    while (ok && lines_next(lines)) {
        int word = lines_choice(lines, "word", words, COUNT(words));
        attempt->spoiled |= word == 1;
        attempt->finished |= word == 2;
        ok = word == 0 ? lines_text(lines, "the id", attempt->first, sizeof attempt->first)
                       : word > 0 && lines_end(lines);
    }
    return ok;
}

static Attempt load_attempt(Profile *profile, Day day)
{
    Attempt attempt = {0};
    ReadResult result =
        profile_read(profile, attempt_path(profile, day).text, read_attempt, &attempt);
    return result == READ_WHOLE ? attempt : (Attempt){.stuck = result == READ_KEPT};
}

/* A NULL id is anything but a whole round. */
static void note(Profile *profile, Day day, const char *id, bool finished)
{
    Attempt old = load_attempt(profile, day);
    const char *first = *old.first || !id ? old.first : id;
    bool spoiled = old.spoiled || !id || strcmp(first, id) != 0;
    if (old.stuck || old.finished || (first == old.first && spoiled == old.spoiled && !finished))
        return;
    Buffer text = {0};
    buffer_printf(&text, "slingstar attempt %d\n", ATTEMPT_VERSION);
    lines_write_text(&text, "first", first);
    buffer_printf(&text, "%s%s", spoiled ? "spoiled\n" : "", finished ? "finished\n" : "");
    profile_write(profile, attempt_path(profile, day).text, &text);
}

bool ranking_is_fair(const Round *round)
{
    return round->players == 1 && !round->marks && round->mode != MODE_PRACTICE;
}

bool ranking_earns_stars(const Round *round)
{
    return round->course_id.kind == COURSE_TOUR && round->players == 1 &&
           !(round->marks && round->marked_hole >= round->hole);
}

static bool is_whole_daily(const Round *round)
{
    return round->course_id.kind == COURSE_DAILY && round->mode == MODE_ROUND &&
           round->players == 1;
}

static bool is_contender(const Round *round)
{
    return is_whole_daily(round) && !round->marks && round->date == round->course_id.day;
}

bool ranking_is_ranked(Profile *profile, const Record *record)
{
    if (record->round.finished || !is_contender(&record->round))
        return record->ranked;
    Attempt attempt = load_attempt(profile, record->round.course_id.day);
    return !attempt.spoiled && !attempt.finished &&
           (!*attempt.first || strcmp(attempt.first, record->id) == 0);
}

bool ranking_is_entry(const Record *record, Day day)
{
    const Round *round = &record->round;
    return record->ranked && round->finished && is_contender(round) && round->date == day &&
           round->first == 0 && round->length == GENERATED_HOLES;
}

bool ranking_is_unlocked(Profile *profile, Day day, Error *error)
{
    if (!profile_is_hosted(profile) || day < profile_today(profile))
        return true;
    if (day > profile_today(profile))
        return error_set(error, "the DAILY of %s is locked until that day", day_text(day).text);
    return load_attempt(profile, day).finished ||
           error_set(error, "that is locked until you finish today's DAILY");
}

bool ranking_may_begin(Profile *profile, const Round *round, bool restarting, Error *error)
{
    return (is_whole_daily(round) && !restarting &&
            round->course_id.day == profile_today(profile)) ||
           ranking_is_unlocked(profile, round->course_id.day, error);
}

void ranking_note_round(Profile *profile, const Record *record)
{
    if (is_whole_daily(&record->round))
        note(profile, record->round.course_id.day, record->id, record->round.finished);
    else
        ranking_note_look(profile, record->round.course_id.day);
}

void ranking_note_look(Profile *profile, Day day)
{
    if (day != NO_DAY)
        note(profile, day, NULL, false);
}

Path ranking_entry_path(const Profile *profile, Day day, const char *player)
{
    return path_format("%s/board/%s/%s%s", profile->host.text, day_text(day).text,
                       profile_file_name(player).text, *player ? ".round" : "");
}

void ranking_submit(Profile *profile, const Record *record)
{
    if (!record->ranked || !profile_is_hosted(profile))
        return;
    Path path = ranking_entry_path(profile, record->round.course_id.day, profile->player);
    if (!file_exists(path.text))
        profile_write_record(profile, path.text, record);
}
