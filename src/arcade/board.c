#include "arcade/board.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/board_cache.h"
#include "arcade/box.h"
#include "arcade/roster.h"
#include "generator/course_id.h"
#include "generator/generator.h"
#include "io/json.h"
#include "io/pool.h"
#include "io/utf8.h"
#include "player/ranking.h"
#include "solver/prepare.h"
#include "solver/solver.h"

#define ENTRY_MAX_BYTES (256 << 10) /* more than any real entry */
#define ENTRIES_PER_JOB 64

/* One file in a board's folder. */
typedef struct {
    const char *name;
    char *refusal; /* or NULL */
    BoardEntry entry;
    bool flown; /* it was not in the cache, so its holes have yet to be compared */
    int generator;
    uint64_t hash;
} EntryFile;

typedef struct {
    const Profile *profile;
    const Runner *runner;
    Board *board;
    Course box_course;                   /* if it is one of those */
    int most_pars[BOX_COURSE_MAX_HOLES]; /* of its holes, each worked out when it is first needed */
    Path folder;
    BoardCache cache;
    NameList names;
    EntryFile *files; /* one for each name */
} BoardReader;

static const char *wrong_holes(const BoardReader *reader)
{
    return reader->box_course.count ? "its holes are not that course's"
                                    : "its holes are not that day's";
}

static bool is_true_entry(const BoardReader *reader, const Record *record, const char *path,
                          Error *why)
{
    const CourseId *id = &record->round.course_id;
    if (reader->box_course.count && !box_courses_is_entry(&record->round))
        return error_set(why, "it is not a whole round without help");
    if (!reader->box_course.count && !ranking_is_entry(record, reader->board->day))
        return error_set(why, "it is not a ranked round of that day");
    if (reader->box_course.count ? id->kind != COURSE_FILE
                                 : !generator_find(id->generator) || !course_id_is_real(id))
        return error_set(why, "%s", wrong_holes(reader));
    if (strcmp(ranking_board_path(reader->profile, &reader->board->course, record->player).text,
               path) != 0)
        return error_set(why, "it is another player's round");
    return record_is_true(record, why);
}

static void take_score(EntryFile *file, const Record *record)
{
    const Round *round = &record->round;
    BoardEntry *entry = &file->entry;
    Totals totals = round_totals(round, 0);
    entry->par = totals.par;
    entry->strokes = totals.strokes;
    entry->points = totals.points;
    entry->mulligans = round_has_mulligans(round) ? round->mulligans[0].spent : -1;
    entry->length = (uint8_t)round->length;
    memcpy(entry->player, record->player, sizeof entry->player);
    for (int hole = 0; hole < round->length; hole++) {
        entry->holes[hole] = (uint8_t)round->scores[hole][0].strokes;
        entry->pars[hole] = (uint8_t)course_par(&round->course, hole);
    }
    file->flown = true;
    file->generator = round->course_id.generator;
    file->hash = course_hash(&round->course);
}

static bool take_from_cache(const BoardReader *reader, EntryFile *file)
{
    const BoardEntry *known = board_cache_find(&reader->cache, file->entry.stamp);
    /* The name is compared too, because a hard link to another player's entry has the same
     * stamp. */
    if (!known ||
        strcmp(text_of("%s.round", profile_file_name(known->player).text).text, file->name) != 0)
        return false;
    file->entry = *known;
    return true;
}

bool board_is_entry_file(const char *path, struct stat *status, Error *error)
{
    if (lstat(path, status) != 0)
        return file_fail(error, path);
    return (S_ISREG(status->st_mode) && status->st_size <= ENTRY_MAX_BYTES) ||
           error_set(error, "%.400s: not a regular file of an entry's size", path);
}

static bool check_file(const BoardReader *reader, EntryFile *file, Error *error)
{
    Path path = path_format("%s%s", reader->folder.text, file->name);
    struct stat status;
    Record record;
    Error why;
    /* Other accounts may write here, and a pipe or a huge file must not hang the reader. */
    if (!board_is_entry_file(path.text, &status, error))
        return false;
    file->entry.stamp = file_stamp(&status);
    file->entry.finished = status.st_mtim.tv_sec * INT64_C(1000000000) + status.st_mtim.tv_nsec;
    if (take_from_cache(reader, file))
        return true;
    if (!record_load(&record, path.text, error))
        return false;
    bool good = is_true_entry(reader, &record, path.text, &why);
    if (good)
        take_score(file, &record);
    record_free(&record);
    return good || error_set(error, "%.400s: %s", path.text, why.text);
}

static void check_some_files(void *context, int job)
{
    const BoardReader *reader = context;
    int end = int_min((job + 1) * ENTRIES_PER_JOB, reader->names.count);
    for (int i = job * ENTRIES_PER_JOB; i < end && !runner_cancelled(reader->runner); i++) {
        Error error;
        reader->files[i].name = reader->names.at[i];
        if (!check_file(reader, &reader->files[i], &error))
            reader->files[i].refusal = mem_string(error.text);
    }
}

/* The hash of the real course, as this generator makes it. A box that was upgraded after the DAILY
 * changed generator has entries from both generators on one board. */
static uint64_t real_hash(const BoardReader *reader, int generator)
{
    Round round = {reader->board->course,
                   .length = reader->box_course.count ? reader->box_course.count : GENERATED_HOLES,
                   .course = course_slice(&reader->box_course, 0, reader->box_course.count)};
    round.course_id.generator = generator;
    if (generator)
        generator_begin(&round.course_id, &round.course);
    for (int hole = 0; hole < round.length && !runner_cancelled(reader->runner); hole++)
        prepare_hole(&round, hole, reader->runner);
    uint64_t hash = course_hash(&round.course);
    course_free(&round.course);
    return hash;
}

/* Where a box's course sets no par, an entry may hold the one that an older solver gave. */
static bool differs_only_by_solver(BoardReader *reader, const EntryFile *file)
{
    Course course = course_slice(&reader->box_course, 0, reader->box_course.count);
    for (int i = 0; i < course.count; i++) {
        CourseHole hole;
        course_get(&course, i, &hole);
        if (hole.par)
            continue;
        if (!reader->most_pars[i])
            reader->most_pars[i] = solver_most_par(&hole.layout, reader->runner);
        hole.par = int_clamp(file->entry.pars[i], SOLVER_LEAST_PAR, reader->most_pars[i]);
        course_put(&course, i, &hole);
    }
    bool same = course.count > 0 && course_hash(&course) == file->hash;
    course_free(&course);
    return same;
}

/* Making the real course is slow, so it is done once for each generator, after the threads have
 * finished. */
static void compare_holes(BoardReader *reader, EntryFile *file)
{
    uint64_t *real = &reader->cache.real[file->generator];
    if (!*real)
        *real = real_hash(reader, file->generator);
    if (file->hash != *real && !differs_only_by_solver(reader, file))
        file->refusal = mem_string(
            text_of("%.300s%.200s: %s", reader->folder.text, file->name, wrong_holes(reader)).text);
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
static bool check_all_files(BoardReader *reader)
{
    Board *board = reader->board;
    BoardCache *cache = &reader->cache;
    bool flew_any = false;
    board_cache_sort(cache);
    reader->files = mem_zeroed((size_t)reader->names.count, sizeof(EntryFile));
    runner_run(reader->runner, check_some_files, reader,
               (reader->names.count - 1) / ENTRIES_PER_JOB + 1);
    board->entries = mem_zeroed((size_t)reader->names.count, sizeof(BoardEntry));
    for (EntryFile *file = reader->files; file < reader->files + reader->names.count; file++) {
        if (file->flown)
            compare_holes(reader, file);
        if (file->refusal)
            buffer_printf(&board->refusals, "%s\n", utf8_shown(file->refusal).text);
        else
            board->entries[board->count++] = file->entry;
        flew_any |= file->flown;
        free(file->refusal);
    }
    free(reader->files);
    board->refused = reader->names.count - board->count;
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_score_and_name);
    return flew_any || board->count != cache->count;
}

static bool use_whole_cache(BoardReader *reader, const char *name)
{
    BoardCache cache;
    uint64_t stamp = board_cache_stamp(reader->folder.text);
    board_cache_load(&cache, reader->profile, name, stamp);
    if (!stamp || cache.stamp != stamp) {
        free(cache.entries);
        return false;
    }
    reader->board->entries = cache.entries;
    reader->board->count = cache.count;
    return true;
}

static bool read_entries(BoardReader *reader, CacheTrust trust, Error *error)
{
    Board *board = reader->board;
    BoardCache *cache = &reader->cache;
    Text name = ranking_board_name(&board->course);
    if (trust == TRUST_WHOLE_CACHE && use_whole_cache(reader, name.text))
        return true;
    int lock =
        file_exists(reader->folder.text) ? board_cache_lock(reader->profile, reader->runner) : -1;
    uint64_t stamp = board_cache_stamp(reader->folder.text);
    if (trust != TRUST_NOTHING)
        board_cache_load(cache, reader->profile, name.text, stamp);
    if (lock == BOARD_CACHE_BUSY) {
        board->behind = true;
        board->entries = cache->entries;
        board->count = cache->count;
        cache->entries = NULL;
        return true;
    }
    bool ok = file_names(reader->folder.text, ".round", &reader->names) ||
              error_set(error, "the board cannot be read: %.400s: %s", reader->folder.text,
                        strerror(errno));
    if (reader->names.count > 0 && (check_all_files(reader) || cache->stamp != stamp) &&
        !runner_cancelled(reader->runner)) {
        BoardCache renewed = {stamp, .entries = board->entries, .count = board->count};
        memcpy(renewed.real, cache->real, sizeof renewed.real);
        board_cache_store(&renewed, reader->profile, name.text);
    }
    profile_unlock(lock);
    return ok;
}

/* This comes after the cache, which therefore stays true through a ban and its undoing. */
static void rank_all_but_banned(Board *board, const Profile *profile)
{
    NameList banned = roster_banned(profile);
    int kept = 0;
    for (int i = 0; i < board->count; i++) {
        if (list_count(&banned, board->entries[i].player) > 0)
            continue;
        BoardEntry *entry = &board->entries[kept++];
        *entry = board->entries[i];
        entry->rank = kept == 1 || by_score(entry - 1, entry) ? kept : entry[-1].rank;
    }
    board->count = kept;
    list_free(&banned);
}

bool board_read(Board *board, const Profile *profile, CacheTrust trust, const Runner *runner,
                Error *error)
{
    BoardReader reader = {profile, runner, .board = board};
    if (!profile_is_hosted(profile))
        return error_set(error, BOARD_NEEDS_HOST);
    if (board->day != NO_DAY)
        board->course = course_id_daily(board->day);
    else if (!box_courses_load(profile, board->box_course.text, &board->course, &reader.box_course,
                               error))
        return false;
    text_format(board->title, sizeof board->title, "%s",
                board->day == NO_DAY ? reader.box_course.name
                                     : text_of("DAILY %s", day_text(board->day).text).text);
    reader.folder = ranking_board_path(profile, &board->course, "");
    bool ok = read_entries(&reader, trust, error);
    rank_all_but_banned(board, profile);
    list_free(&reader.names);
    free(reader.cache.entries);
    course_free(&reader.box_course);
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

bool board_has_mulligans(const Board *board)
{
    for (int i = 0; i < board->count; i++)
        if (board->entries[i].mulligans >= 0)
            return true;
    return false;
}

static bool read_address(Lines *lines, void *address)
{
    return !lines_next(lines) ||
           (lines_text(lines, "the address", address, SHARE_ADDRESS_SIZE) &&
            (!lines_next(lines) || lines_fail(lines, "the address must be on one line")));
}

bool board_read_address(const Profile *box, char address[SHARE_ADDRESS_SIZE], Error *error)
{
    Path path = box_path(box, "address");
    *address = '\0';
    if (!file_exists(path.text) || box_load(box, path.text, read_address, address, error))
        return true;
    *address = '\0';
    return false;
}

Share board_share(const Profile *profile, Game *game)
{
    Share share = share_of(game);
    Board board = {.day = game_round(game)->course_id.day};
    Runner runner = pool_runner();
    if (profile_is_hosted(profile))
        board_read_address(profile, share.address, &(Error){""});
    if (!game_record(game)->ranked ||
        !board_read(&board, profile, TRUST_UNCHANGED, &runner, &(Error){""}))
        return share;
    Totals totals = round_totals(game_round(game), 0);
    BoardEntry own = {.par = totals.par, .strokes = totals.strokes, .points = totals.points};
    bool listed = board_find(&board, profile->player);
    share.field = board.count + (board.behind && !listed);
    share.place = (listed || board.behind) && share.field > 1;
    for (int i = 0; share.place && i < board.count; i++)
        share.place += by_score(&board.entries[i], &own) < 0;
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
    return ranking_is_unlocked(profile, board->day, error) &&
           record_load(record, ranking_board_path(profile, &board->course, rival).text, error);
}

static void write_json(Buffer *out, const BoardEntry *entry)
{
    json_begin(out);
    json_int(out, "rank", entry->rank);
    json_text(out, "player", entry->player);
    json_int(out, "par", entry->par);
    json_int(out, "strokes", entry->strokes);
    json_int(out, "points", entry->points);
    json_int(out, "mulligans", int_max(entry->mulligans, 0));
    json_open(out, "holes", '[');
    for (int hole = 0; hole < entry->length; hole++)
        json_int(out, NULL, entry->holes[hole]);
    json_close(out, '[');
    json_end(out);
}

void board_write(Buffer *out, const Board *board, bool json)
{
    bool mulligans = board_has_mulligans(board);
    if (!json)
        buffer_printf(out, "%s: %d finished\n%s", utf8_shown(board->title).text, board->count,
                      !board->count ? ""
                      : mulligans   ? "Rank  Strokes      Points  Mulligans  Player\n"
                                    : "Rank  Strokes      Points  Player\n");
    for (int i = 0; i < board->count; i++) {
        const BoardEntry *entry = &board->entries[i];
        if (json)
            write_json(out, entry);
        else
            buffer_printf(out, "%4d  %7d %3s  %6d  %s%s\n", entry->rank, entry->strokes,
                          score_to_par(entry->strokes - entry->par).text, entry->points,
                          mulligans ? text_of("%9d  ", int_max(entry->mulligans, 0)).text : "",
                          utf8_shown(entry->player).text);
    }
}
