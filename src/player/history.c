#include "player/history.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/rng.h"
#include "io/lines.h"

#define HISTORY_VERSION 2
#define SUFFIX ".round"
#define NUMBERS (4 + GRADE_COUNT)

static const char *const standings[] = {"casual", "fair", "ranked"};
const char *const history_medal_words[] = {"none", "bronze", "silver", "gold"};

Path history_path(const Profile *profile, const char *id)
{
    return profile_path(profile, "rounds/%s" SUFFIX, id);
}

/* History files hold this, and those of generator 1 were written without its number. */
uint64_t history_course(const Round *round)
{
    uint64_t hash = hash_int(hash_text(HASH_START, round->course_id.name), round->mode);
    return round->course_id.generator > 1 ? hash_int(hash, round->course_id.generator) : hash;
}

static void add(History *history, RoundSummary summary, const char *id, const char *title)
{
    summary.id = mem_string(id);
    summary.title = mem_string(title);
    history->rounds = mem_grow(history->rounds, history->count, sizeof summary);
    history->rounds[history->count++] = summary;
}

static RoundSummary summarise(const Record *record)
{
    const Round *round = &record->round;
    Totals totals = round_totals(round, 0);
    bool fair = round_is_fair(round);
    RoundSummary summary = {.course = history_course(round),
                            .date = round->date,
                            .daily = round_rules(round)->standard ? round->course_id.day : NO_DAY,
                            .mode = round->mode,
                            .fair = fair,
                            .ranked = fair && record->ranked,
                            .generated = round_rules(round)->standard &&
                                         round->course_id.generator &&
                                         round->length == GENERATED_HOLES,
                            .holes = totals.holes,
                            .par = totals.par,
                            .strokes = totals.strokes,
                            .points = totals.points};
    for (int hole = 0; hole < totals.holes; hole++)
        summary.grades[score_grade(round->scores[hole][0], course_par(&round->course, hole))]++;
    return summary;
}

static int *number(RoundSummary *summary, int index)
{
    int *totals[] = {&summary->holes, &summary->par, &summary->strokes, &summary->points};
    return index < COUNT(totals) ? totals[index] : &summary->grades[index - COUNT(totals)];
}

static void write_summary(Buffer *out, RoundSummary *summary)
{
    buffer_printf(out, "%s %" PRIx64 " %s %s %s %s", summary->id, summary->course,
                  day_text(summary->date).text,
                  summary->daily == NO_DAY ? "-" : day_text(summary->daily).text,
                  mode_rules[summary->mode].name, standings[summary->fair + summary->ranked]);
    if (summary->generated)
        buffer_text(out, " generated");
    if (summary->medal_known)
        buffer_printf(out, " medal %s", history_medal_words[summary->medal]);
    for (int n = 0; n < NUMBERS; n++)
        buffer_printf(out, " %d", *number(summary, n));
    lines_write_text(out, "", summary->title);
    if (*summary->title)
        out->bytes[--out->size] = '\0';
}

/* A checksum of a line's values, which is written as its comment. A line without the right one is
 * not believed, and its round is flown again. That also renews the lines of version 1, which do
 * not say whether a course was generated. */
static Text seal(const RoundSummary *summary)
{
    const int numbers[] = {summary->date,      summary->daily,
                           (int)summary->mode, summary->fair + summary->ranked,
                           summary->holes,     summary->par,
                           summary->strokes,   summary->points,
                           summary->generated, summary->medal_known,
                           (int)summary->medal};
    uint64_t hash = hash_text(hash_text(summary->course, summary->id), summary->title);
    for (int i = 0; i < COUNT(numbers) + GRADE_COUNT; i++)
        hash =
            hash_int(hash, i < COUNT(numbers) ? numbers[i] : summary->grades[i - COUNT(numbers)]);
    return text_of("%016" PRIx64, hash);
}

static bool read_summary(History *history, Lines *lines)
{
    RoundSummary summary = {.daily = NO_DAY};
    char title[NAME_SIZE] = "";
    const char *id = lines_word(lines);
    summary.course = strtoull(lines_word(lines), NULL, 16);
    if (!day_parse(lines_word(lines), &summary.date) ||
        (!lines_accept(lines, "-") && !day_parse(lines_word(lines), &summary.daily)))
        return lines_fail(lines, "a date is missing");
    int standing = !record_read_mode(lines, &summary.mode)
                       ? -1
                       : lines_choice(lines, "standing", standings, COUNT(standings));
    if (standing < 0)
        return false;
    summary.fair = standing >= 1;
    summary.ranked = standing == 2;
    summary.generated = lines_accept(lines, "generated");
    summary.medal_known = lines_accept(lines, "medal");
    int medal = summary.medal_known
                    ? lines_choice(lines, "medal", history_medal_words, COUNT(history_medal_words))
                    : MEDAL_NONE;
    if (medal < 0)
        return false;
    summary.medal = (Medal)medal;
    for (int i = 0; i < NUMBERS; i++)
        if (!lines_int(lines, "a number", 0, i == 3 ? INT32_MAX : 1000000, number(&summary, i)))
            return false;
    if (lines_more(lines) && !lines_text(lines, "the title", title, sizeof title))
        return false;
    summary.id = (char *)id;
    summary.title = title;
    if (lines->comment && strcmp(lines->comment, seal(&summary).text) == 0)
        add(history, summary, id, title);
    return true;
}

static bool read_file(Lines *lines, void *history)
{
    bool ok = lines_header(lines, "history", HISTORY_VERSION);
    while (ok && lines_next(lines))
        ok = read_summary(history, lines);
    if (!ok)
        history_free(history);
    return ok;
}

static void write_file(const History *history, Profile *profile)
{
    if (history->file_kept)
        return;
    Buffer text = {0};
    buffer_printf(&text, "slingstar history %d\n", HISTORY_VERSION);
    for (int i = 0; i < history->count; i++) {
        write_summary(&text, &history->rounds[i]);
        buffer_printf(&text, " #%s\n", seal(&history->rounds[i]).text);
    }
    profile_write(profile, profile_path(profile, "history").text, &text);
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const RoundSummary *)a)->id, ((const RoundSummary *)b)->id);
}

static int by_date(const void *a, const void *b)
{
    Day first = ((const RoundSummary *)a)->date;
    Day second = ((const RoundSummary *)b)->date;
    return first != second ? (first > second) - (first < second) : by_id(a, b);
}

static void sort(History *history, int (*order)(const void *, const void *))
{
    if (history->count > 1)
        qsort(history->rounds, (size_t)history->count, sizeof(RoundSummary), order);
}

typedef struct {
    History *history;
    Profile *profile;
    int listed;    /* how many of the history's rounds came from its file */
    bool *on_disk; /* for each of those */
} Mending;

static void note_file(void *context, const char *name)
{
    Mending *mending = context;
    char id[NAME_SIZE];
    text_format(id, sizeof id, "%.*s", (int)(strlen(name) - strlen(SUFFIX)), name);
    if (strcmp(profile_file_name(id).text, id) != 0)
        return; /* the game never writes such a name, and the history file could not hold it */
    RoundSummary *rounds = mending->history->rounds;
    const RoundSummary *found = mending->listed == 0
                                    ? NULL
                                    : bsearch(&(RoundSummary){.id = id}, rounds,
                                              (size_t)mending->listed, sizeof(RoundSummary), by_id);
    Record record;
    if (found) {
        mending->on_disk[found - rounds] = true;
    } else if (profile_read(mending->profile, history_path(mending->profile, id).text,
                            record_read_true, &record) == READ_WHOLE) {
        if (record.round.finished)
            add(mending->history, summarise(&record), id, record.round.course.name);
        record_free(&record);
    }
}

/* Returns whether it found any. */
static bool find_medals(History *history, Profile *profile, int most)
{
    bool found = false;
    for (int i = history->count - 1; i >= 0 && most > 0; i--) {
        RoundSummary *summary = &history->rounds[i];
        Record record;
        Match match = {0};
        if (!summary->ranked || summary->medal_known)
            continue;
        most--;
        if (profile_read(profile, history_path(profile, summary->id).text, record_read_true,
                         &record) != READ_WHOLE)
            continue;
        match_follow(&match, &record.round);
        summary->medal = match_medal(&match, &record.round);
        summary->medal_known = found = true;
        record_free(&record);
    }
    return found;
}

void history_find_medals(History *history, Profile *profile, int most)
{
    if (find_medals(history, profile, most))
        write_file(history, profile);
}

void history_load(History *history, Profile *profile)
{
    Path path = profile_path(profile, "history");
    *history = (History){0};
    bool file_kept = profile_read(profile, path.text, read_file, history) == READ_KEPT;
    history->file_kept = file_kept;
    sort(history, by_id);
    Mending mending = {history, profile, history->count,
                       mem_zeroed((size_t)history->count + 1, sizeof(bool))};
    file_each(profile_path(profile, "rounds").text, SUFFIX, note_file, &mending);

    bool changed = history->count > mending.listed;
    int kept = 0;
    for (int i = 0; i < history->count; i++) {
        if (i >= mending.listed || mending.on_disk[i]) {
            history->rounds[kept++] = history->rounds[i];
        } else {
            free(history->rounds[i].id);
            free(history->rounds[i].title);
            changed = true;
        }
    }
    history->count = kept;
    free(mending.on_disk);
    sort(history, by_date);
    if (find_medals(history, profile, 1) || changed)
        write_file(history, profile);
}

void history_free(History *history)
{
    for (int i = 0; i < history->count; i++) {
        free(history->rounds[i].id);
        free(history->rounds[i].title);
    }
    free(history->rounds);
    *history = (History){0};
}

bool history_sets_records(const RoundSummary *summary)
{
    return summary->fair && mode_rules[summary->mode].sets_records;
}

bool history_beats(const RoundSummary *a, const RoundSummary *b)
{
    if (mode_rules[a->mode].ends_over_par)
        return score_order(-a->holes, a->points, -b->holes, b->points) < 0;
    return score_order(a->strokes - a->par, a->points, b->strokes - b->par, b->points) < 0;
}

const RoundSummary *history_best(const History *history, uint64_t course)
{
    const RoundSummary *best = NULL;
    for (int i = 0; i < history->count; i++) {
        const RoundSummary *summary = &history->rounds[i];
        if (summary->course == course && history_sets_records(summary) &&
            (!best || history_beats(summary, best)))
            best = summary;
    }
    return best;
}
