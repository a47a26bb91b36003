#include "arcade/board.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "generator/course_id.h"
#include "generator/generator.h"
#include "generator/prepare.h"
#include "io/json.h"
#include "io/utf8.h"
#include "player/ranking.h"

#define ENTRY_MAX_BYTES 65536 /* many times any real entry */
#define ENTRIES_A_JOB 64
#define WRONG_HOLES "its holes are not that day's"

/* The holes that an entry was played on. */
typedef struct {
    int generator;
    uint64_t hash;
} Holes;

typedef struct {
    const Profile *profile;
    const Runner *runner;
    Day day;

    char **names; /* the name of a file that is refused gives way to the reason */
    int count;
    BoardEntry *entries; /* one for each name; a rank of 0 is refused */
    Holes *holes;
} Judging;

static void note_name(void *context, const char *name)
{
    Judging *judging = context;
    judging->names = mem_grow(judging->names, judging->count, sizeof(char *));
    judging->names[judging->count++] = mem_string(name);
}

static bool holds_up(const Judging *judging, const Record *record, const char *path, Error *why)
{
    if (!ranking_is_entry(record, judging->day))
        return error_set(why, "it is not a ranked round of that day");
    if (!generator_find(record->round.course_id.generator) ||
        !course_id_is_real(&record->round.course_id))
        return error_set(why, WRONG_HOLES);
    if (strcmp(ranking_entry_path(judging->profile, judging->day, record->player).text, path) != 0)
        return error_set(why, "it is another player's round");
    return record_is_true(record, why);
}

static Path path_of(const Judging *judging, int number)
{
    return path_format("%s%s", ranking_entry_path(judging->profile, judging->day, "").text,
                       judging->names[number]);
}

static void refuse(const Judging *judging, int number, const char *reason)
{
    judging->entries[number].rank = 0;
    free(judging->names[number]);
    judging->names[number] = mem_string(reason);
}

static bool judge(const Judging *judging, int number, Error *error)
{
    BoardEntry *entry = &judging->entries[number];
    Path path = path_of(judging, number);
    struct stat status;
    Record record;
    Error why;
    if (lstat(path.text, &status) != 0)
        return error_set(error, "%.400s: %s", path.text, strerror(errno));
    if (!S_ISREG(status.st_mode) || status.st_size > ENTRY_MAX_BYTES)
        return error_set(error, "%.400s: not a regular file of an entry's size", path.text);
    if (!record_load(&record, path.text, error))
        return false;
    bool good = holds_up(judging, &record, path.text, &why);
    if (good) {
        Totals totals = round_totals(&record.round, 0);
        *entry = (BoardEntry){"", totals.par, totals.strokes, totals.points, .rank = 1};
        memcpy(entry->player, record.player, sizeof entry->player);
        for (int hole = 0; hole < GENERATED_HOLES; hole++) {
            entry->holes[hole] = (uint8_t)record.round.scores[hole][0].strokes;
            entry->pars[hole] = (uint8_t)course_par(&record.round.course, hole);
        }
        judging->holes[number] =
            (Holes){record.round.course_id.generator, course_hash(&record.round.course)};
    }
    record_free(&record);
    return good || error_set(error, "%.400s: %s", path.text, why.text);
}

static void judge_some(void *context, int job)
{
    const Judging *judging = context;
    int end = int_min((job + 1) * ENTRIES_A_JOB, judging->count);
    for (int i = job * ENTRIES_A_JOB; i < end && !runner_cancelled(judging->runner); i++) {
        Error error;
        if (!judge(judging, i, &error))
            refuse(judging, i, error.text);
    }
}

/* A box that was upgraded after the DAILY changed generator has entries from the older one. */
static void check_holes(const Judging *judging)
{
    for (CourseId id = course_id_daily(judging->day); id.generator > 0; id.generator--) {
        Course real = {0};
        uint64_t hash = 0;
        for (int i = 0; i < judging->count; i++) {
            if (judging->holes[i].generator != id.generator)
                continue;
            if (real.count == 0) {
                prepare_course(&real, &id, 0, GENERATED_HOLES, judging->runner);
                hash = course_hash(&real);
            }
            if (judging->holes[i].hash != hash)
                refuse(judging, i, text_of("%.400s: " WRONG_HOLES, path_of(judging, i).text).text);
        }
        course_free(&real);
    }
}

static int by_score(const BoardEntry *a, const BoardEntry *b)
{
    int worse = (a->strokes - a->par) - (b->strokes - b->par);
    return worse ? worse : b->points - a->points;
}

static int by_score_and_name(const void *a, const void *b)
{
    int order = by_score(a, b);
    return order ? order : strcmp(((const BoardEntry *)a)->player, ((const BoardEntry *)b)->player);
}

bool board_load(Board *board, const Profile *profile, Day day, const Runner *runner, Error *error)
{
    Judging judging = {profile, runner, .day = day};
    *board = (Board){.day = day};
    Path folder = ranking_entry_path(profile, day, "");
    if (!profile_is_hosted(profile))
        return error_set(error, "the board is that of a shared box, and needs --host DIR");
    if (!file_each(folder.text, ".round", note_name, &judging))
        return error_set(error, "the board cannot be read: %.400s: %s", folder.text,
                         strerror(errno));
    if (judging.count == 0)
        return true;
    judging.holes = mem_zeroed((size_t)judging.count, sizeof(Holes));
    judging.entries = board->entries = mem_zeroed((size_t)judging.count, sizeof(BoardEntry));
    runner_run(runner, judge_some, &judging, (judging.count - 1) / ENTRIES_A_JOB + 1);
    check_holes(&judging);
    free(judging.holes);

    for (int i = 0; i < judging.count; i++) {
        if (judging.entries[i].rank)
            board->entries[board->count++] = judging.entries[i];
        else
            buffer_printf(&board->refusals, "%s\n", utf8_shown(judging.names[i]).text);
        free(judging.names[i]);
    }
    free(judging.names);
    int refused = judging.count - board->count;
    if (refused > 0)
        buffer_printf(&board->refusals,
                      "%d file%s refused: not a true ranked round of that day's course\n", refused,
                      plural(refused));
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_score_and_name);
    for (int i = 1; i < board->count; i++) {
        BoardEntry *entry = &board->entries[i];
        entry->rank = by_score(entry - 1, entry) ? i + 1 : entry[-1].rank;
    }
    return true;
}

void board_free(Board *board)
{
    free(board->entries);
    buffer_free(&board->refusals);
    *board = (Board){0};
}

const BoardEntry *board_find(const Board *board, const char *player)
{
    for (int i = 0; i < board->count; i++)
        if (strcmp(board->entries[i].player, player) == 0)
            return &board->entries[i];
    return NULL;
}

bool board_load_round(Profile *profile, Day day, const char *rival, Record *record, Error *error)
{
    if (!ranking_is_unlocked(profile, day, error) ||
        !record_load(record, ranking_entry_path(profile, day, rival).text, error))
        return false;
    /* A ranked round may still be under way after its day has ended. */
    ranking_note_look(profile, day);
    return true;
}

static void write_json(Buffer *out, const BoardEntry *entry)
{
    json_begin(out);
    json_int(out, "rank", entry->rank);
    json_text(out, "player", entry->player);
    json_int(out, "par", entry->par);
    json_int(out, "strokes", entry->strokes);
    json_int(out, "points", entry->points);
    json_open(out, "holes", '[');
    for (int hole = 0; hole < GENERATED_HOLES; hole++)
        json_int(out, NULL, entry->holes[hole]);
    json_close(out, '[');
    json_end(out);
}

void board_write(Buffer *out, const Board *board, bool json)
{
    if (!json)
        buffer_printf(out, "DAILY %s: %d finished\n%s", day_text(board->day).text, board->count,
                      board->count ? "Rank  Strokes      Points  Player\n" : "");
    for (const BoardEntry *entry = board->entries; entry && entry < board->entries + board->count;
         entry++) {
        if (json)
            write_json(out, entry);
        else
            buffer_printf(out, "%4d  %7d %3s  %6d  %s\n", entry->rank, entry->strokes,
                          score_to_par(entry->strokes - entry->par).text, entry->points,
                          utf8_shown(entry->player).text);
    }
}
