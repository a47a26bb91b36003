#include "arcade/board.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "generator/course_id.h"
#include "generator/prepare.h"
#include "io/clock.h"
#include "player/ranking.h"

#define ENTRY_MAX_BYTES 65536 /* many times any real entry */
#define ENTRIES_A_JOB 64

typedef struct {
    const Profile *profile;
    const Runner *runner;
    Day day;
    uint64_t course; /* the real one's hash */
    char **names;
    int count;
    BoardEntry *entries; /* one for each name; a rank of 0 is refused */
} Judging;

static Path day_path(const Profile *profile, Day day, const char *name)
{
    return path_format("%s/board/%s/%s", profile->host.text, day_text(day).text, name);
}

Path board_path(const Profile *profile, Day day, const char *player)
{
    return day_path(profile, day, path_format("%s.round", profile_file_name(player).text).text);
}

void board_submit(Profile *profile, const Record *record)
{
    Path path = board_path(profile, record->round.course_id.day, profile->player);
    if (!file_exists(path.text))
        profile_write_record(profile, path.text, record);
}

static void note_name(void *context, const char *name)
{
    Judging *judging = context;
    judging->names = mem_grow(judging->names, judging->count, sizeof(char *));
    judging->names[judging->count++] = mem_string(name);
}

static bool holds_up(const Judging *judging, const Record *record, const char *path)
{
    const Round *round = &record->round;
    Error ignored;
    return record->ranked && round->finished && round->mode == MODE_ROUND && round->players == 1 &&
           !round->marks && round->course_id.day == judging->day && round->date == judging->day &&
           round->first == 0 && round->length == GENERATED_HOLES &&
           course_hash(&round->course) == judging->course && record_is_true(record, &ignored) &&
           strcmp(board_path(judging->profile, judging->day, record->player).text, path) == 0;
}

static void judge(const Judging *judging, const char *name, BoardEntry *entry)
{
    Path path = day_path(judging->profile, judging->day, name);
    struct stat status;
    Record record;
    Error ignored;
    if (lstat(path.text, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size > ENTRY_MAX_BYTES || !record_load(&record, path.text, &ignored))
        return;
    if (holds_up(judging, &record, path.text)) {
        Totals totals = round_totals(&record.round, 0);
        *entry = (BoardEntry){"", totals.par, totals.strokes, totals.points, .rank = 1};
        memcpy(entry->player, record.player, sizeof entry->player);
        for (int hole = 0; hole < GENERATED_HOLES; hole++)
            entry->holes[hole] = (uint8_t)record.round.scores[hole][0].strokes;
    }
    record_free(&record);
}

static void judge_some(void *context, int job)
{
    const Judging *judging = context;
    int end = int_min((job + 1) * ENTRIES_A_JOB, judging->count);
    for (int i = job * ENTRIES_A_JOB; i < end && !runner_cancelled(judging->runner); i++)
        judge(judging, judging->names[i], &judging->entries[i]);
}

static int by_score(const BoardEntry *a, const BoardEntry *b)
{
    return a->strokes != b->strokes ? a->strokes - b->strokes : b->points - a->points;
}

static int by_score_and_name(const void *a, const void *b)
{
    int order = by_score(a, b);
    return order ? order : strcmp(((const BoardEntry *)a)->player, ((const BoardEntry *)b)->player);
}

void board_load(Board *board, const Profile *profile, Day day, const Runner *runner)
{
    Judging judging = {profile, runner, .day = day};
    *board = (Board){0};
    file_each(day_path(profile, day, "").text, ".round", note_name, &judging);
    if (judging.count == 0)
        return;
    CourseId course_id = course_id_daily(day);
    Course real;
    prepare_course(&real, &course_id, 0, GENERATED_HOLES, runner);
    judging.course = course_hash(&real);
    for (int hole = 0; hole < GENERATED_HOLES; hole++)
        board->pars[hole] = course_par(&real, hole);
    course_free(&real);
    judging.entries = board->entries = mem_zeroed((size_t)judging.count, sizeof(BoardEntry));
    runner_run(runner, judge_some, &judging, (judging.count - 1) / ENTRIES_A_JOB + 1);

    for (int i = 0; i < judging.count; i++) {
        if (judging.entries[i].rank)
            board->entries[board->count++] = judging.entries[i];
        free(judging.names[i]);
    }
    free(judging.names);
    board->refused = judging.count - board->count;
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_score_and_name);
    for (int i = 1; i < board->count; i++) {
        BoardEntry *entry = &board->entries[i];
        entry->rank = by_score(entry - 1, entry) ? i + 1 : entry[-1].rank;
    }
}

void board_free(Board *board)
{
    free(board->entries);
    *board = (Board){0};
}

const BoardEntry *board_find(const Board *board, const char *player)
{
    for (int i = 0; i < board->count; i++)
        if (strcmp(board->entries[i].player, player) == 0)
            return &board->entries[i];
    return NULL;
}

bool board_is_unlocked(Profile *profile, Day day, Error *error)
{
    if (!profile_is_hosted(profile) || day < clock_today(&profile->clock))
        return true;
    if (day > clock_today(&profile->clock))
        return error_set(error, "the DAILY of %s is locked until that day", day_text(day).text);
    return attempt_load(profile, day).finished ||
           error_set(error, "that is locked until you finish today's DAILY");
}

bool board_load_round(Profile *profile, Day day, const char *rival, Record *record, Error *error)
{
    if (!board_is_unlocked(profile, day, error) ||
        !record_load(record, board_path(profile, day, rival).text, error))
        return false;
    /* A ranked round may still be under way after its day has ended. */
    attempt_note(profile, day, NULL, false);
    return true;
}
