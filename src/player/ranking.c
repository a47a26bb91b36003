#include "player/ranking.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "generator/course_id.h"
#include "player/saves.h"

#define ATTEMPT_VERSION 1
#define DAYS_OPEN 2 /* a day's board closes at the end of the next */

/* What a player has done with one day's holes. */
typedef struct {
    char first[RECORD_ID_SIZE]; /* the id of the first round; empty until there is one */
    bool spoiled;
    bool finished; /* some whole round of it, whether or not that one counted */
    bool stuck;    /* its file could not be read or moved aside, so it must not be replaced */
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

/* An empty file is a spoiled attempt: see ranking_give_up. */
static Attempt load_attempt(Profile *profile, Day day)
{
    Attempt attempt = {0};
    Path path = attempt_path(profile, day);
    struct stat status;
    if (stat(path.text, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
        return (Attempt){.spoiled = true};
    ReadResult result = profile_read(profile, path.text, read_attempt, &attempt);
    return result == READ_WHOLE ? attempt : (Attempt){.stuck = result == READ_KEPT};
}

/* Updates the attempt file. A NULL id means that the holes were seen outside a whole round. */
static bool update_attempt(Profile *profile, Day day, const char *id, bool finished)
{
    Attempt old = load_attempt(profile, day);
    const char *first = *old.first || !id ? old.first : id;
    bool spoiled = old.spoiled || !id || strcmp(first, id) != 0;
    if (old.stuck || old.finished || (first == old.first && spoiled == old.spoiled && !finished))
        return !old.stuck;
    Buffer text = {0};
    buffer_printf(&text, "slingstar attempt %d\n", ATTEMPT_VERSION);
    lines_write_text(&text, "first", first);
    buffer_printf(&text, "%s%s", spoiled ? "spoiled\n" : "", finished ? "finished\n" : "");
    return profile_write(profile, attempt_path(profile, day).text, &text);
}

bool ranking_earns_stars(const Round *round)
{
    return round->course_id.kind == COURSE_TOUR && round->players == 1 &&
           !round_hole_is_helped(round);
}

bool ranking_is_whole_daily(const Round *round)
{
    return round->course_id.kind == COURSE_DAILY && round_rules(round)->standard &&
           round->players == 1;
}

static bool could_be_ranked(const Round *round)
{
    return ranking_is_whole_daily(round) && !round->help_used &&
           round->date == round->course_id.day;
}

static bool is_closed(const Profile *profile, Day day)
{
    return profile_is_hosted(profile) && profile_today(profile) >= day + DAYS_OPEN;
}

const char *ranking_why_unranked(Profile *profile, const Record *record)
{
    const Round *round = &record->round;
    if (!ranking_is_whole_daily(round))
        return "it is not a whole round by one player";
    if (round->date != round->course_id.day)
        return "it was not begun on that DAILY's own day";
    if (round->help_used)
        return round->help_used >> HELP_HINT & 1 ? "it has had a hint"
                                                 : "it has had the easy preview";
    if (is_closed(profile, round->date))
        return "that day's board has closed";
    Attempt attempt = load_attempt(profile, round->date);
    if (attempt.finished || (*attempt.first && strcmp(attempt.first, record->id) != 0))
        return "it is not your first round of this DAILY";
    return attempt.spoiled ? "its holes have been practised, restarted or raced" : NULL;
}

bool ranking_is_open(Profile *profile, Day day)
{
    if (day == NO_DAY || is_closed(profile, day) || !profile_can_store(profile))
        return false;
    Attempt attempt = load_attempt(profile, day);
    if (!*attempt.first)
        return !attempt.spoiled && !attempt.finished && day >= profile_today(profile);
    Record record;
    bool open = ranking_load_open_round(profile, day, &record);
    if (open)
        record_free(&record);
    return open;
}

Text ranking_first_round(Profile *profile, Day day)
{
    return text_of("%s", load_attempt(profile, day).first);
}

bool ranking_load_open_round(Profile *profile, Day day, Record *record)
{
    Attempt attempt = load_attempt(profile, day);
    if (!*attempt.first || attempt.spoiled || attempt.finished)
        return false;
    Record wanted = {.round = {course_id_daily(day), MODE_ROUND, .players = 1}};
    memcpy(wanted.id, attempt.first, sizeof wanted.id);
    if (!saves_load(profile, saves_path(profile, &wanted).text, record))
        return false;
    if (could_be_ranked(&record->round))
        return true;
    record_free(record);
    return false;
}

bool ranking_is_entry(const Record *record, Day day)
{
    const Round *round = &record->round;
    return record->ranked && round->finished && could_be_ranked(round) && round->date == day &&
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
    return (ranking_is_whole_daily(round) && !restarting &&
            round->course_id.day == profile_today(profile)) ||
           ranking_is_unlocked(profile, round->course_id.day, error);
}

/* A copy of an entry waits here until it is on its board, however late: it was finished in time. An
 * entry that is missing without one has been taken off by the admin. */
static Path unsent_path(const Profile *profile, Day day)
{
    return profile_path(profile, "unsent/%s.round", day_text(day).text);
}

bool ranking_is_unsent(const Profile *profile, Day day)
{
    return file_exists(unsent_path(profile, day).text);
}

static bool send_entry(Profile *profile, const Record *record)
{
    Day day = record->round.course_id.day;
    Path entry = ranking_entry_path(profile, day, profile->player);
    Buffer text = {0};
    Error error;
    record_write(&text, record);
    bool sent = file_exists(entry.text) || (profile_make_parents(profile, entry.text, &error) &&
                                            file_replace(entry.text, &text, &error));
    buffer_free(&text);
    file_sweep(entry.text);
    if (sent)
        unlink(unsent_path(profile, day).text);
    else
        profile_notice(
            profile,
            text_of(
                "Your round is not on the board of %s yet, and will be sent at your next start: %s",
                day_text(day).text, error.text)
                .text);
    return sent;
}

bool ranking_note_round(Profile *profile, const Record *record)
{
    Day day = record->round.course_id.day;
    if (!ranking_is_whole_daily(&record->round)) {
        ranking_give_up(profile, day);
        return true;
    }
    /* The attempt is not finished until the entry is on its board or is waiting for it. Until then,
     * ranking_recover finds the round in the history, and tries again. */
    if (record->ranked && profile_is_hosted(profile)) {
        bool waiting = profile_write_record(profile, unsent_path(profile, day).text, record);
        if (!send_entry(profile, record) && !waiting)
            return false;
    }
    return update_attempt(profile, day, record->id, record->round.finished);
}

void ranking_give_up(Profile *profile, Day day)
{
    if (day == NO_DAY || update_attempt(profile, day, NULL, false) ||
        load_attempt(profile, day).stuck || !ranking_is_open(profile, day))
        return;
    /* Emptying the file takes no room, so on a full disk the rank cannot be had back by leaving. */
    int fd = open(attempt_path(profile, day).text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (fd >= 0)
        close(fd);
}

Text ranking_board_name(const CourseId *course)
{
    return course->kind == COURSE_DAILY ? day_text(course->day)
                                        : text_of("course-%s", course->name + strlen("file:"));
}

Path ranking_board_path(const Profile *profile, const CourseId *course, const char *player)
{
    return path_format("%s/board/%s/%s%s", profile->host.text, ranking_board_name(course).text,
                       profile_file_name(player).text, *player ? ".round" : "");
}

Path ranking_entry_path(const Profile *profile, Day day, const char *player)
{
    CourseId daily = course_id_daily(day);
    return ranking_board_path(profile, &daily, player);
}

typedef struct {
    Profile *profile;
    const char *folder;
    Day since; /* a round's file is named for the day on which it began */
} Recovery;

/* Other rounds can be many and long, so they are not flown. */
static bool may_be_passed_over(const char *path)
{
    Record claims;
    return lines_load(path, record_read_claims, &claims, &(Error){""}) &&
           !ranking_is_whole_daily(&claims.round);
}

static void recover(void *context, const char *name)
{
    const Recovery *recovery = context;
    Profile *profile = recovery->profile;
    Record record;
    if (strcmp(name, day_text(recovery->since).text) < 0 ||
        may_be_passed_over(profile_path(profile, "%s/%s", recovery->folder, name).text) ||
        profile_read(profile, profile_path(profile, "%s/%s", recovery->folder, name).text,
                     record_read_true, &record) != READ_WHOLE)
        return;
    const Round *round = &record.round;
    if (round->finished && ranking_is_whole_daily(round) &&
        !load_attempt(profile, round->course_id.day).finished)
        ranking_note_round(profile, &record);
    else if (ranking_is_entry(&record, round->date) && ranking_is_unsent(profile, round->date))
        send_entry(profile, &record);
    record_free(&record);
}

/* A finished round still has a save only if the game was killed while it stored that round. The
 * save's name ends with the name of the round's file. */
static void look_for_finished(void *context, const char *name)
{
    Recovery *recovery = context;
    const char *round = strchr(name, '-');
    Day day;
    if (round && file_exists(profile_path(recovery->profile, "rounds/%s", round + 1).text) &&
        day_read(text_of("%.10s", round + 1).text, &day, &(Error){""}) && day < recovery->since)
        recovery->since = day;
}

void ranking_recover(Profile *profile)
{
    Day since = profile_today(profile) + 1 - DAYS_OPEN;
    Recovery rounds = {profile, "rounds", since};
    file_each(profile_path(profile, "saves").text, ".round", look_for_finished, &rounds);
    bool unfinished = rounds.since < since;
    for (Day day = since; day < since + DAYS_OPEN; day++) {
        Attempt attempt = load_attempt(profile, day);
        unfinished |= *attempt.first && !attempt.finished;
    }
    if (!unfinished && !file_exists(profile_path(profile, "unsent").text))
        return;
    int lock = profile_lock(profile);
    file_each(profile_path(profile, "unsent").text, ".round", recover,
              &(Recovery){profile, "unsent", 0});
    if (unfinished)
        file_each(profile_path(profile, "rounds").text, ".round", recover, &rounds);
    profile_unlock(lock);
}
