#include "arcade/crowd.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "arcade/board.h"
#include "arcade/box.h"
#include "arcade/roster.h"
#include "player/ranking.h"

typedef struct {
    Crowd *crowd;
    const Profile *profile;
    const Runner *runner;
    uint64_t hash;
} Search;

static Fellow fellow_of(const char *player, const Round *round, int hole)
{
    Fellow fellow = {.strokes = round->scores[hole][0].strokes, .shots = try_of(round, hole, 0)};
    text_format(fellow.player, sizeof fellow.player, "%s", player);
    for (int i = 0; i <= hole; i++)
        fellow.over += round->scores[i][0].strokes - course_par(&round->course, i);
    return fellow;
}

bool crowd_gathers(const Profile *profile, const Round *round)
{
    return profile_is_hosted(profile) && ranking_is_whole_daily(round) && round->hole_over &&
           round->hole >= 0;
}

Crowd crowd_at(const Profile *profile, const Round *round)
{
    return (Crowd){round->course_id.day, course_slice(&round->course, 0, round->hole + 1),
                   .own = fellow_of(profile->player, round, round->hole)};
}

/* Takes over the record. `file` is the name that its player has in paths. */
static void admit(const Search *search, Record *record, const char *file)
{
    Crowd *crowd = search->crowd;
    const Round *round = &record->round;
    int hole = crowd->course.count - 1;
    Course same = course_slice(&round->course, 0, hole + 1);
    if (round->hole >= hole && round->scores[hole][0].done && course_hash(&same) == search->hash &&
        strcmp(profile_file_name(record->player).text, file) == 0 &&
        strcmp(record->player, search->profile->player) != 0 &&
        !roster_is_banned(search->profile, record->player)) {
        crowd->fellows = mem_grow(crowd->fellows, crowd->count, sizeof(Fellow));
        crowd->fellows[crowd->count++] = fellow_of(record->player, round, hole);
    }
    course_free(&same);
    record_free(record);
}

static void read_entry(void *context, const char *name)
{
    const Search *search = context;
    Day day = search->crowd->day;
    Path path = path_format("%s%s", ranking_entry_path(search->profile, day, "").text, name);
    Record record;
    if (runner_cancelled(search->runner) ||
        !board_is_entry_file(path.text, &(struct stat){0}, &(Error){""}) ||
        !lines_load(path.text, profile_true_record, &record, &(Error){""}))
        return;
    if (ranking_is_entry(&record, day))
        admit(search, &record, text_of("%.*s", (int)strcspn(name, "."), name).text);
    else
        record_free(&record);
}

static void read_save(void *context, const char *folder)
{
    const Search *search = context;
    Day day = search->crowd->day;
    char player[PLAYER_NAME_SIZE];
    if (!profile_read_file_name(folder, player) || !*player || runner_cancelled(search->runner))
        return;
    Profile theirs = profile_of_other(search->profile, player);
    Record record;
    if (ranking_load_open_round(&theirs, day, &record))
        admit(search, &record, folder);
    profile_close(&theirs);
}

static int best_first(const void *a, const void *b)
{
    const Fellow *first = a;
    const Fellow *second = b;
    return first->strokes != second->strokes ? first->strokes - second->strokes
           : first->over != second->over     ? first->over - second->over
                                             : strcmp(first->player, second->player);
}

void crowd_read(Crowd *crowd, const Profile *profile, const Runner *runner)
{
    Search search = {crowd, profile, runner, course_hash(&crowd->course)};
    /* In this order, a round that is finished meanwhile is missed rather than counted twice. */
    file_each(ranking_entry_path(profile, crowd->day, "").text, ".round", read_entry, &search);
    file_each(box_path(profile, "players").text, "", read_save, &search);
    if (crowd->count > 1)
        qsort(crowd->fellows, (size_t)crowd->count, sizeof(Fellow), best_first);
}

void crowd_free(Crowd *crowd)
{
    course_free(&crowd->course);
    free(crowd->fellows);
    *crowd = (Crowd){0};
}

static Text place_words(int ahead, int level, int all)
{
    return text_of("%s%s of %d", level ? "joint " : "", score_place(ahead + 1).text, all);
}

Text crowd_words(const Crowd *crowd)
{
    int better = 0;
    int same = 0;
    int ahead = 0;
    int level = 0;
    for (int i = 0; i < crowd->count; i++) {
        const Fellow *fellow = &crowd->fellows[i];
        better += fellow->strokes < crowd->own.strokes;
        same += fellow->strokes == crowd->own.strokes;
        ahead += fellow->over < crowd->own.over;
        level += fellow->over == crowd->own.over;
    }
    Text here =
        text_of("You are %s on this hole", place_words(better, same, crowd->count + 1).text);
    return crowd->count == 0 ? (Text){""}
           : crowd->course.count == 1
               ? text_of("%s.", here.text)
               : text_of("%s, and %s after %d holes.", here.text,
                         place_words(ahead, level, crowd->count + 1).text, crowd->course.count);
}
