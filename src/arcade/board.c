#include "arcade/board.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/board_cache.h"
#include "generator/course_id.h"
#include "generator/generator.h"
#include "io/json.h"
#include "io/pool.h"
#include "io/utf8.h"
#include "player/ranking.h"
#include "solver/prepare.h"
#include "solver/solver.h"

#define ENTRY_MAX_BYTES (256 << 10) /* more than any real entry */
#define ENTRIES_A_JOB 64

/* One file in a board's folder. */
typedef struct {
    char *name;
    char *refusal; /* or NULL */
    BoardEntry entry;
    bool flown; /* just now, on holes with this hash, which have yet to be compared */
    int generator;
    uint64_t hash;
} Claim;

typedef struct {
    const Profile *profile;
    const Runner *runner;
    Board *board;
    Course box_course;                   /* if it is one of those */
    int most_pars[BOX_COURSE_MAX_HOLES]; /* of its holes, each worked out when it is first needed */
    Path folder;
    BoardCache cache;
    Claim *claims;
    int count;
} Judging;

static void note_name(void *context, const char *name)
{
    Judging *judging = context;
    judging->claims = mem_grow(judging->claims, judging->count, sizeof(Claim));
    judging->claims[judging->count++] = (Claim){.name = mem_string(name)};
}

static const char *wrong_holes(const Judging *judging)
{
    return judging->box_course.count ? "its holes are not that course's"
                                     : "its holes are not that day's";
}

static bool holds_up(const Judging *judging, const Record *record, const char *path, Error *why)
{
    const CourseId *id = &record->round.course_id;
    if (judging->box_course.count && !box_courses_is_entry(&record->round))
        return error_set(why, "it is not a whole round without help");
    if (!judging->box_course.count && !ranking_is_entry(record, judging->board->day))
        return error_set(why, "it is not a ranked round of that day");
    if (judging->box_course.count ? id->kind != COURSE_FILE
                                  : !generator_find(id->generator) || !course_id_is_real(id))
        return error_set(why, "%s", wrong_holes(judging));
    if (strcmp(ranking_board_path(judging->profile, &judging->board->course, record->player).text,
               path) != 0)
        return error_set(why, "it is another player's round");
    return record_is_true(record, why);
}

static void take_score(Claim *claim, const Record *record)
{
    const Round *round = &record->round;
    BoardEntry *entry = &claim->entry;
    Totals totals = round_totals(round, 0);
    entry->par = totals.par;
    entry->strokes = totals.strokes;
    entry->points = totals.points;
    entry->length = (uint8_t)round->length;
    memcpy(entry->player, record->player, sizeof entry->player);
    for (int hole = 0; hole < round->length; hole++) {
        entry->holes[hole] = (uint8_t)round->scores[hole][0].strokes;
        entry->pars[hole] = (uint8_t)course_par(&round->course, hole);
    }
    claim->flown = true;
    claim->generator = round->course_id.generator;
    claim->hash = course_hash(&round->course);
}

static int by_stamp(const void *a, const void *b)
{
    uint64_t first = ((const BoardEntry *)a)->stamp;
    uint64_t second = ((const BoardEntry *)b)->stamp;
    return (first > second) - (first < second);
}

static bool is_known(const Judging *judging, Claim *claim)
{
    const BoardCache *cache = &judging->cache;
    const BoardEntry *known = cache->count ? bsearch(&claim->entry, cache->entries,
                                                     (size_t)cache->count, sizeof *known, by_stamp)
                                           : NULL;
    /* A hard link has the stamp of the entry that it copies. */
    if (!known ||
        strcmp(text_of("%s.round", profile_file_name(known->player).text).text, claim->name) != 0)
        return false;
    claim->entry = *known;
    return true;
}

bool board_is_entry_file(const char *path, struct stat *status, Error *error)
{
    if (lstat(path, status) != 0)
        return file_fail(error, path);
    return (S_ISREG(status->st_mode) && status->st_size <= ENTRY_MAX_BYTES) ||
           error_set(error, "%.400s: not a regular file of an entry's size", path);
}

static bool judge(const Judging *judging, Claim *claim, Error *error)
{
    Path path = path_format("%s%s", judging->folder.text, claim->name);
    struct stat status;
    Record record;
    Error why;
    if (!board_is_entry_file(path.text, &status, error))
        return false;
    claim->entry.stamp = file_stamp(&status);
    claim->entry.finished = status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec;
    if (is_known(judging, claim))
        return true;
    if (!record_load(&record, path.text, error))
        return false;
    bool good = holds_up(judging, &record, path.text, &why);
    if (good)
        take_score(claim, &record);
    record_free(&record);
    return good || error_set(error, "%.400s: %s", path.text, why.text);
}

static void judge_some(void *context, int job)
{
    const Judging *judging = context;
    int end = int_min((job + 1) * ENTRIES_A_JOB, judging->count);
    for (int i = job * ENTRIES_A_JOB; i < end && !runner_cancelled(judging->runner); i++) {
        Error error;
        if (!judge(judging, &judging->claims[i], &error))
            judging->claims[i].refusal = mem_string(error.text);
    }
}

/* A box that was upgraded after the DAILY changed generator has entries from the older one. */
static uint64_t real_hash(const Judging *judging, int generator)
{
    Round round = {judging->board->course,
                   .length =
                       judging->box_course.count ? judging->box_course.count : GENERATED_HOLES,
                   .course = course_slice(&judging->box_course, 0, judging->box_course.count)};
    round.course_id.generator = generator;
    for (int hole = 0; hole < round.length && !runner_cancelled(judging->runner); hole++)
        prepare_hole(&round, hole, judging->runner);
    uint64_t hash = course_hash(&round.course);
    course_free(&round.course);
    return hash;
}

/* Where a box's course sets no par, an entry may hold the one that an older solver gave. */
static bool differs_only_by_solver(Judging *judging, const Claim *claim)
{
    Course course = course_slice(&judging->box_course, 0, judging->box_course.count);
    for (int i = 0; i < course.count; i++) {
        CourseHole hole;
        course_get(&course, i, &hole);
        if (hole.par)
            continue;
        if (!judging->most_pars[i])
            judging->most_pars[i] = solver_most_par(&hole.layout, judging->runner);
        hole.par = int_clamp(claim->entry.pars[i], SOLVER_LEAST_PAR, judging->most_pars[i]);
        course_put(&course, i, &hole);
    }
    bool same = course.count > 0 && course_hash(&course) == claim->hash;
    course_free(&course);
    return same;
}

static void compare_holes(Judging *judging, Claim *claim)
{
    uint64_t *real = &judging->cache.real[claim->generator];
    if (!*real)
        *real = real_hash(judging, claim->generator);
    if (claim->hash != *real && !differs_only_by_solver(judging, claim))
        claim->refusal = mem_string(
            text_of("%.300s%.200s: %s", judging->folder.text, claim->name, wrong_holes(judging))
                .text);
}

static int by_score(const BoardEntry *a, const BoardEntry *b)
{
    return score_order(a->strokes - a->par, a->points, b->strokes - b->par, b->points);
}

static int by_score_and_name(const void *a, const void *b)
{
    int order = by_score(a, b);
    return order ? order : strcmp(((const BoardEntry *)a)->player, ((const BoardEntry *)b)->player);
}

/* Fills the board from its files. Returns whether the cache lacked anything. */
static bool judge_all(Judging *judging)
{
    Board *board = judging->board;
    BoardCache *cache = &judging->cache;
    bool news = false;
    if (cache->count)
        qsort(cache->entries, (size_t)cache->count, sizeof(BoardEntry), by_stamp);
    runner_run(judging->runner, judge_some, judging, (judging->count - 1) / ENTRIES_A_JOB + 1);
    board->entries = mem_zeroed((size_t)judging->count, sizeof(BoardEntry));
    for (Claim *claim = judging->claims; claim < judging->claims + judging->count; claim++) {
        if (claim->flown)
            compare_holes(judging, claim);
        if (claim->refusal)
            buffer_printf(&board->refusals, "%s\n", utf8_shown(claim->refusal).text);
        else
            board->entries[board->count++] = claim->entry;
        news |= claim->flown;
    }
    int refused = judging->count - board->count;
    if (refused > 0)
        buffer_printf(&board->refusals, "%d file%s refused: not a true ranked round of %s\n",
                      refused, plural(refused),
                      judging->box_course.count ? "that course" : "that day's course");
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_score_and_name);
    for (int i = 0; i < board->count; i++) {
        BoardEntry *entry = &board->entries[i];
        entry->rank = i == 0 || by_score(entry - 1, entry) ? i + 1 : entry[-1].rank;
    }
    return news || board->count != cache->count;
}

static bool take_cache_whole(Judging *judging, const char *name)
{
    BoardCache cache;
    uint64_t stamp = board_cache_stamp(judging->folder.text);
    board_cache_load(&cache, judging->profile, name, stamp);
    if (!stamp || cache.stamp != stamp) {
        free(cache.entries);
        return false;
    }
    judging->board->entries = cache.entries;
    judging->board->count = cache.count;
    return true;
}

static bool fill(Judging *judging, BoardCare care, Error *error)
{
    Board *board = judging->board;
    BoardCache *cache = &judging->cache;
    Text name = ranking_board_name(&board->course);
    if (care == BOARD_QUICK && take_cache_whole(judging, name.text))
        return true;
    int turn = file_exists(judging->folder.text) ? board_cache_take_turn(judging->profile) : -1;
    uint64_t stamp = board_cache_stamp(judging->folder.text);
    if (care != BOARD_PROVED)
        board_cache_load(cache, judging->profile, name.text, stamp);
    bool ok = file_each(judging->folder.text, ".round", note_name, judging) ||
              error_set(error, "the board cannot be read: %.400s: %s", judging->folder.text,
                        strerror(errno));
    if (judging->count > 0 && (judge_all(judging) || cache->stamp != stamp) &&
        !runner_cancelled(judging->runner)) {
        BoardCache renewed = {stamp, .entries = board->entries, .count = board->count};
        memcpy(renewed.real, cache->real, sizeof renewed.real);
        board_cache_store(&renewed, judging->profile, name.text);
    }
    profile_unlock(turn);
    return ok;
}

bool board_read(Board *board, const Profile *profile, BoardCare care, const Runner *runner,
                Error *error)
{
    Judging judging = {profile, runner, .board = board};
    if (!profile_is_hosted(profile))
        return error_set(error, BOARD_NEEDS_HOST);
    if (board->day != NO_DAY)
        board->course = course_id_daily(board->day);
    else if (!box_courses_load(profile, board->box_course.text, &board->course, &judging.box_course,
                               error))
        return false;
    text_format(board->title, sizeof board->title, "%s",
                board->day == NO_DAY ? judging.box_course.name
                                     : text_of("DAILY %s", day_text(board->day).text).text);
    judging.folder = ranking_board_path(profile, &board->course, "");
    bool ok = fill(&judging, care, error);
    for (int i = 0; i < judging.count; i++) {
        free(judging.claims[i].name);
        free(judging.claims[i].refusal);
    }
    free(judging.claims);
    free(judging.cache.entries);
    course_free(&judging.box_course);
    return ok;
}

void board_free(Board *board)
{
    free(board->entries);
    buffer_free(&board->refusals);
    *board = (Board){board->day, .box_course = board->box_course};
}

const BoardEntry *board_find(const Board *board, const char *player)
{
    for (int i = 0; i < board->count; i++)
        if (strcmp(board->entries[i].player, player) == 0)
            return &board->entries[i];
    return NULL;
}

Share board_share(const Profile *profile, const Game *game)
{
    Share share = share_of(game);
    Board board = {.day = game_round(game)->course_id.day};
    Runner runner = pool_runner();
    if (!game_record(game)->ranked ||
        !board_read(&board, profile, BOARD_CHECKED, &runner, &(Error){""}))
        return share;
    const BoardEntry *own = board_find(&board, profile->player);
    share.place = own && board.count > 1 ? own->rank : 0;
    share.field = board.count;
    board_free(&board);
    return share;
}

Text board_course(const Board *board)
{
    return board->day == NO_DAY ? text_of(BOX_COURSE_PREFIX "%s", board->box_course.text)
                                : text_of("%s", course_id_daily(board->day).name);
}

bool board_load_round(Profile *profile, const Board *board, const char *rival, Record *record,
                      Error *error)
{
    if (!ranking_is_unlocked(profile, board->day, error) ||
        !record_load(record, ranking_board_path(profile, &board->course, rival).text, error))
        return false;
    /* A ranked round may still be under way after its day has ended. */
    ranking_note_look(profile, board->day);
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
    for (int hole = 0; hole < entry->length; hole++)
        json_int(out, NULL, entry->holes[hole]);
    json_close(out, '[');
    json_end(out);
}

void board_write(Buffer *out, const Board *board, bool json)
{
    if (!json)
        buffer_printf(out, "%s: %d finished\n%s", utf8_shown(board->title).text, board->count,
                      board->count ? "Rank  Strokes      Points  Player\n" : "");
    for (int i = 0; i < board->count; i++) {
        const BoardEntry *entry = &board->entries[i];
        if (json)
            write_json(out, entry);
        else
            buffer_printf(out, "%4d  %7d %3s  %6d  %s\n", entry->rank, entry->strokes,
                          score_to_par(entry->strokes - entry->par).text, entry->points,
                          utf8_shown(entry->player).text);
    }
}
