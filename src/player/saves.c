#include "player/saves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/rng.h"
#include "generator/generator.h"
#include "player/history.h"

#define JOURNAL_VERSION 2
#define LONGEST_REWRITTEN 36 /* holes */

typedef struct {
    char name[NAME_SIZE];
    struct timespec written;
} SaveFile;

typedef struct {
    const Profile *profile;
    Text key; /* with which their names must start */
    SaveFile *saves;
    int count;
} SaveSearch;

/* Without the generator, so that a DAILY is found again whichever one it was begun with. */
static Text key_of(const Round *round)
{
    uint64_t hash = hash_int(hash_text(HASH_START, round->course_id.name), round->mode);
    return text_of("%016" PRIx64 "-", hash_int(hash, round->players));
}

Path saves_path(const Profile *profile, const Record *record)
{
    return profile_path(profile, "saves/%s%s.round", key_of(&record->round).text, record->id);
}

Path saves_ghost_path(const char *save)
{
    return *save ? path_format("%s.ghost", save) : (Path){""};
}

Path saves_journal_path(const char *save)
{
    return *save ? path_format("%s.journal", save) : (Path){""};
}

void saves_remove(const char *save)
{
    unlink(save);
    unlink(saves_journal_path(save).text);
    unlink(saves_ghost_path(save).text);
}

static bool append(const char *save, const Round *round, SaveState *state)
{
    Buffer text = {0};
    if (!state->has_journal)
        buffer_printf(&text, "slingstar journal %d\nafter %d\n", JOURNAL_VERSION,
                      state->base_moves);
    for (; round_hole_ready(round, state->ready); state->ready++)
        buffer_printf(&text, "par %d %d\n", state->ready + 1,
                      course_par(&round->course, state->ready));
    buffer_printf(&text, "shot %s\n", move_text(round->moves[state->moves]).text);
    bool ok = state->has_journal ? file_append(saves_journal_path(save).text, &text)
                                 : file_replace(saves_journal_path(save).text, &text, &(Error){""});
    state->has_journal = true;
    buffer_free(&text);
    return ok;
}

bool saves_write(Profile *profile, const Record *record, SaveState *state)
{
    const Round *round = &record->round;
    Path path = saves_path(profile, record);
    bool one_more_move = state->appendable && round->move_count == state->moves + 1 &&
                         round->course.count == state->holes;
    /* On a shared box the save itself must say how far the round has got. */
    bool stored = !profile_is_hosted(profile) && one_more_move &&
                  state->holes > LONGEST_REWRITTEN && append(path.text, round, state);
    if (!stored && (stored = profile_write_record(profile, path.text, record))) {
        unlink(saves_journal_path(path.text).text);
        *state = (SaveState){.base_moves = round->move_count, .holes = round->course.count};
        while (round_hole_ready(round, state->ready))
            state->ready++;
    }
    state->appendable = stored;
    state->moves = round->move_count;
    state->fingerprint = saves_fingerprint(profile, record);
    return stored;
}

static bool read_par(Lines *lines, Round *round)
{
    CourseHole hole;
    int number = 0;
    if (!lines_int(lines, "the hole", 1, round->course.count, &number))
        return false;
    course_get(&round->course, number - 1, &hole);
    if (hole.par)
        return lines_fail(lines, "hole %d has a par already", number);
    if (!lines_int(lines, "the par", 1, COURSE_MAX_PAR, &hole.par))
        return false;
    course_put(&round->course, number - 1, &hole);
    return true;
}

static bool read_move(Lines *lines, Round *round)
{
    Move move;
    Error why;
    if (!move_parse(lines_word(lines), &move, &why) || !round_apply(round, move, &why))
        return lines_fail(lines, "%s", why.text);
    if (!round->finished)
        return true;
    /* The game never writes the last shot here, and a save must be left with a shot to play. */
    Round whole = *round;
    round->moves = NULL;
    round_replay(round, whole.moves, whole.move_count - 1, &why);
    round_add_help(round, whole.help_used, whole.helped_hole);
    free(whole.moves);
    return lines_fail(lines, "this shot would end the round");
}

/* What it has read before a fault stays played. */
static bool read_journal(Lines *lines, void *into)
{
    static const char *const words[] = {"par", "shot"};
    Round *round = into;
    int after = 0;
    char *end = strrchr(lines->next, '\n');
    *(end ? end + 1 : lines->next) = '\0'; /* a crash may have cut the last line short */
    bool ok = lines_header(lines, "journal", JOURNAL_VERSION) && lines_next(lines) &&
              lines_choice(lines, "word", (const char *[]){"after"}, 1) == 0 &&
              lines_int(lines, "the moves", 0, INT32_MAX, &after);
    /* If the numbers differ, the save has been written since. */
    for (bool current = after == round->move_count; ok && current && lines_next(lines);) {
        int word = lines_choice(lines, "word", words, COUNT(words));
        ok = word >= 0 && (word == 0 ? read_par : read_move)(lines, round) && lines_end(lines);
    }
    return ok;
}

static void consider(void *context, const char *name)
{
    SaveSearch *search = context;
    struct stat status;
    if (strncmp(name, search->key.text, strlen(search->key.text)) != 0 ||
        stat(profile_path(search->profile, "saves/%s", name).text, &status) != 0)
        return;
    struct stat journal;
    if (stat(profile_path(search->profile, "saves/%s.journal", name).text, &journal) == 0)
        status = journal;
    search->saves = mem_grow(search->saves, search->count, sizeof(SaveFile));
    SaveFile *save = &search->saves[search->count++];
    save->written = status.st_mtim;
    text_format(save->name, sizeof save->name, "%s", name);
}

static int latest_first(const void *a, const void *b)
{
    struct timespec first = ((const SaveFile *)a)->written;
    struct timespec second = ((const SaveFile *)b)->written;
    if (first.tv_sec != second.tv_sec)
        return first.tv_sec < second.tv_sec ? 1 : -1;
    return (first.tv_nsec < second.tv_nsec) - (first.tv_nsec > second.tv_nsec);
}

typedef struct {
    const Profile *profile;
    Record *record;
} SaveReader;

static bool read_save(Lines *lines, void *into)
{
    const SaveReader *reader = into;
    const Round *round = &reader->record->round;
    Error why;
    /* A player's own save always opens, but nobody else pays for one that is past the budget. */
    bool theirs = reader->profile->read_only && profile_is_hosted(reader->profile);
    if (!(theirs ? record_read_budgeted : record_read)(lines, reader->record))
        return false;
    if (!record_is_true(reader->record, &why)) {
        record_free(reader->record);
        return lines_fail(lines, "%s", why.text);
    }
    bool known = !round->course_id.generator || generator_find(round->course_id.generator);
    bool finished = round->finished;
    if (known && !finished &&
        strcmp(saves_path(reader->profile, reader->record).text, lines->file) == 0)
        return true;
    record_free(reader->record);
    return lines_fail(lines, !known     ? "the rest of this course needs a newer slingstar"
                             : finished ? "this is not a save of an unfinished round"
                                        : "this is a stray copy of a save");
}

bool saves_load(Profile *profile, const char *path, Record *record)
{
    if (profile_read(profile, path, read_save, &(SaveReader){profile, record}) != READ_WHOLE)
        return false;
    if (!file_exists(history_path(profile, record->id).text)) {
        profile_read(profile, saves_journal_path(path).text, read_journal, &record->round);
        return true;
    }
    if (!profile->read_only)
        saves_remove(path); /* left by a crash between storing the finished round and this */
    record_free(record);
    return false;
}

static SaveSearch list_saves(const Profile *profile, const Round *like)
{
    SaveSearch search = {profile, .key = like ? key_of(like) : (Text){""}};
    file_each(profile_path(profile, "saves").text, ".round", consider, &search);
    if (search.count > 1)
        qsort(search.saves, (size_t)search.count, sizeof(SaveFile), latest_first);
    return search;
}

Path saves_latest(const Profile *profile)
{
    SaveSearch search = list_saves(profile, NULL);
    Path path = search.count ? profile_path(profile, "saves/%s", search.saves[0].name) : (Path){""};
    free(search.saves);
    return path;
}

bool saves_find(Profile *profile, const Round *like, Record *record)
{
    SaveSearch search = list_saves(profile, like);
    bool found = false;
    for (int i = 0; i < search.count && !found; i++)
        found = saves_load(profile, profile_path(profile, "saves/%s", search.saves[i].name).text,
                           record);
    free(search.saves);
    return found;
}

uint64_t saves_fingerprint(const Profile *profile, const Record *record)
{
    Path path = saves_path(profile, record);
    struct stat status;
    bool found =
        stat(saves_journal_path(path.text).text, &status) == 0 || stat(path.text, &status) == 0;
    return found ? file_stamp(&status) : 0;
}
