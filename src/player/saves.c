#include "player/saves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/rng.h"
#include "generator/generator.h"
#include "player/history.h"

typedef struct {
    char name[NAME_SIZE];
    struct timespec written;
} Save;

typedef struct {
    const Profile *profile;
    Text key; /* with which their names must start */
    Save *saves;
    int count;
} Search;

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

void saves_remove(const char *save)
{
    unlink(saves_ghost_path(save).text);
    unlink(save);
}

static void consider(void *context, const char *name)
{
    Search *search = context;
    struct stat status;
    if (strncmp(name, search->key.text, strlen(search->key.text)) != 0 ||
        stat(profile_path(search->profile, "saves/%s", name).text, &status) != 0)
        return;
    search->saves = mem_grow(search->saves, search->count, sizeof(Save));
    Save *save = &search->saves[search->count++];
    save->written = status.st_mtim;
    text_format(save->name, sizeof save->name, "%s", name);
}

static int latest_first(const void *a, const void *b)
{
    struct timespec first = ((const Save *)a)->written;
    struct timespec second = ((const Save *)b)->written;
    if (first.tv_sec != second.tv_sec)
        return first.tv_sec < second.tv_sec ? 1 : -1;
    return (first.tv_nsec < second.tv_nsec) - (first.tv_nsec > second.tv_nsec);
}

typedef struct {
    const Profile *profile;
    Record *record;
} Opening;

static bool read_save(Lines *lines, void *into)
{
    const Opening *opening = into;
    const Round *round = &opening->record->round;
    if (!profile_true_record(lines, opening->record))
        return false;
    bool known = !round->course_id.generator || generator_find(round->course_id.generator);
    if (known && !round->finished &&
        strcmp(saves_path(opening->profile, opening->record).text, lines->file) == 0)
        return true;
    record_free(opening->record);
    return lines_fail(lines, known ? "this is not a save of an unfinished round"
                                   : "the rest of this course needs a newer slingstar");
}

static bool open_save(Profile *profile, const char *path, Record *record)
{
    if (profile_read(profile, path, read_save, &(Opening){profile, record}) != READ_WHOLE)
        return false;
    if (!file_exists(history_path(profile, record->id).text))
        return true;
    saves_remove(path); /* left by a crash between storing the finished round and this */
    record_free(record);
    return false;
}

bool saves_find(Profile *profile, const Round *like, Record *record)
{
    Search search = {profile, .key = like ? key_of(like) : (Text){""}};
    file_each(profile_path(profile, "saves").text, ".round", consider, &search);
    if (search.count > 1)
        qsort(search.saves, (size_t)search.count, sizeof(Save), latest_first);
    bool found = false;
    for (int i = 0; i < search.count && !found; i++)
        found = open_save(profile, profile_path(profile, "saves/%s", search.saves[i].name).text,
                          record);
    free(search.saves);
    return found;
}

uint64_t saves_fingerprint(const Profile *profile, const Record *record)
{
    struct stat status;
    if (stat(saves_path(profile, record).text, &status) != 0)
        return 0;
    /* A save is replaced, never rewritten, so each has an inode other than the last one's. */
    uint64_t hash = hash_int(hash_int(HASH_START, (int64_t)status.st_ino), status.st_size);
    return hash_int(hash_int(hash, status.st_mtim.tv_sec), status.st_mtim.tv_nsec);
}
