#include "arcade/other_players.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "arcade/board.h"
#include "arcade/box.h"
#include "arcade/roster.h"
#include "player/ranking.h"

typedef struct {
    OtherPlayers *others;
    const Profile *profile;
    const Runner *runner;
    uint64_t hash;
} HoleSearch;

static OtherPlayer standing_of(const char *player, const Round *round, int hole)
{
    OtherPlayer other = {.strokes = round->scores[hole][0].strokes,
                         .shots = round_hole_shots(round, hole, 0)};
    text_format(other.player, sizeof other.player, "%s", player);
    for (int i = 0; i <= hole; i++)
        other.over += round->scores[i][0].strokes - course_par(&round->course, i);
    return other;
}

bool other_players_may_be_here(const Profile *profile, const Round *round)
{
    return profile_is_hosted(profile) && ranking_is_whole_daily(round) && round->hole_over &&
           round->hole >= 0;
}

OtherPlayers other_players_at(const Profile *profile, const Round *round)
{
    return (OtherPlayers){round->course_id.day, course_slice(&round->course, 0, round->hole + 1),
                          .own = standing_of(profile->player, round, round->hole)};
}

/* Takes over the record. `file` is the name that its player has in paths. */
static void add_if_same_hole(const HoleSearch *search, Record *record, const char *file)
{
    OtherPlayers *others = search->others;
    const Round *round = &record->round;
    int hole = others->course.count - 1;
    Course same = course_slice(&round->course, 0, hole + 1);
    if (round->hole >= hole && round->scores[hole][0].done && course_hash(&same) == search->hash &&
        strcmp(profile_file_name(record->player).text, file) == 0 &&
        strcmp(record->player, search->profile->player) != 0 &&
        !roster_is_banned(search->profile, record->player)) {
        others->players = mem_grow(others->players, others->count, sizeof(OtherPlayer));
        others->players[others->count++] = standing_of(record->player, round, hole);
    }
    course_free(&same);
    record_free(record);
}

static void read_entry(void *context, const char *name)
{
    const HoleSearch *search = context;
    Day day = search->others->day;
    Path path = path_format("%s%s", ranking_entry_path(search->profile, day, "").text, name);
    Record record;
    if (runner_cancelled(search->runner) ||
        !board_is_entry_file(path.text, &(struct stat){0}, &(Error){""}) ||
        !lines_load(path.text, record_read_true, &record, &(Error){""}))
        return;
    if (ranking_is_entry(&record, day))
        add_if_same_hole(search, &record, text_of("%.*s", (int)strcspn(name, "."), name).text);
    else
        record_free(&record);
}

static void read_save(void *context, const char *folder)
{
    const HoleSearch *search = context;
    Day day = search->others->day;
    char player[PLAYER_NAME_SIZE];
    if (!profile_read_file_name(folder, player) || !*player || runner_cancelled(search->runner))
        return;
    Profile theirs = profile_of_other(search->profile, player);
    Record record;
    if (ranking_load_open_round(&theirs, day, &record))
        add_if_same_hole(search, &record, folder);
    profile_close(&theirs);
}

static int best_first(const void *a, const void *b)
{
    const OtherPlayer *first = a;
    const OtherPlayer *second = b;
    return first->strokes != second->strokes ? first->strokes - second->strokes
           : first->over != second->over     ? first->over - second->over
                                             : strcmp(first->player, second->player);
}

void other_players_read(OtherPlayers *others, const Profile *profile, const Runner *runner)
{
    HoleSearch search = {others, profile, runner, course_hash(&others->course)};
    /* In this order, a round that is finished meanwhile is missed rather than counted twice. */
    file_each(ranking_entry_path(profile, others->day, "").text, ".round", read_entry, &search);
    file_each(box_path(profile, "players").text, "", read_save, &search);
    if (others->count > 1)
        qsort(others->players, (size_t)others->count, sizeof(OtherPlayer), best_first);
}

void other_players_free(OtherPlayers *others)
{
    course_free(&others->course);
    free(others->players);
    *others = (OtherPlayers){0};
}

static Text place_words(int ahead, int level, int all)
{
    return text_of("%s%s of %d", level ? "joint " : "", score_place(ahead + 1).text, all);
}

Text other_players_words(const OtherPlayers *others)
{
    int better = 0;
    int same = 0;
    int ahead = 0;
    int level = 0;
    for (int i = 0; i < others->count; i++) {
        const OtherPlayer *other = &others->players[i];
        better += other->strokes < others->own.strokes;
        same += other->strokes == others->own.strokes;
        ahead += other->over < others->own.over;
        level += other->over == others->own.over;
    }
    Text here =
        text_of("You are %s on this hole", place_words(better, same, others->count + 1).text);
    return others->count == 0 ? (Text){""}
           : others->course.count == 1
               ? text_of("%s.", here.text)
               : text_of("%s, and %s after %d holes.", here.text,
                         place_words(ahead, level, others->count + 1).text, others->course.count);
}
