#include "arcade/other_players.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "arcade/board_cache.h"
#include "arcade/box.h"
#include "arcade/roster.h"
#include "core/rng.h"
#include "generator/course_id.h"
#include "golf/budget.h"
#include "player/ranking.h"
#include "player/saves.h"

/* What is known of each player's round on this hole is kept in a cache, so that a round is flown
 * once for the whole box, and not once for each who looks. An entry there has the strokes and the
 * par up to this hole, and in `holes[0]` the strokes on it, or 0 if the round is not to be shown.
 */
typedef struct {
    OtherPlayers *others;
    const Profile *profile;
    BoardCache found;
} HoleSearch;

static BoardEntry score_of(const Round *round, int hole)
{
    BoardEntry score = {.holes = {(uint8_t)round->scores[hole][0].strokes}};
    for (int i = 0; i <= hole; i++) {
        score.strokes += round->scores[i][0].strokes;
        score.par += course_par(&round->course, i);
    }
    return score;
}

static OtherPlayer standing_of(const char *player, BoardEntry score)
{
    OtherPlayer other = {.strokes = score.holes[0], .over = score.strokes - score.par};
    text_format(other.player, sizeof other.player, "%s", player);
    return other;
}

static Trails trails_of(const Played *shots, int count, int hole, int player)
{
    Trails trails = {0};
    int to_skip = -OTHERS_TAKEN_BACK;
    for (int i = 0; i < count; i++)
        to_skip += shots[i].hole == hole && shots[i].player == player && shots[i].taken_back;
    for (int i = 0; i < count; i++)
        if (shots[i].hole == hole && shots[i].player == player &&
            !(shots[i].taken_back && to_skip-- > 0))
            trails.shots[trails.count++] = shots[i];
    return trails;
}

static int best_first(const void *a, const void *b)
{
    const OtherPlayer *first = a;
    const OtherPlayer *second = b;
    return first->strokes != second->strokes ? first->strokes - second->strokes
           : first->over != second->over     ? first->over - second->over
                                             : strcmp(first->player, second->player);
}

static void add_friends(OtherPlayers *others, Profile *profile, const Round *round)
{
    FriendShots shots;
    Friends friends = friends_beside(profile, round, &shots);
    others->count = others->friend_count = others->trail_count = friends.count;
    others->players = mem_zeroed(MOST_FRIENDS, sizeof(OtherPlayer));
    others->trails = mem_zeroed(BUDGET_TRAILS, sizeof(Trails));
    for (int i = 0; i < friends.count; i++) {
        const Friend *friend = &friends.at[i];
        others->players[i] = (OtherPlayer){"", friend->holes[round->hole], friend->over, i};
        text_format(others->players[i].player, PLAYER_NAME_SIZE, "%s", friend->name);
    }
    qsort(others->players, (size_t)others->count, sizeof(OtherPlayer), best_first);
    for (int i = 0; i < friends.count; i++)
        others->trails[i] =
            trails_of(shots.at, shots.count, round->hole, others->players[i].friend);
    free(shots.at);
}

OtherPlayers other_players_at(Profile *profile, const Round *round)
{
    bool on_box = profile_is_hosted(profile) && ranking_is_whole_daily(round);
    OtherPlayers others = {.day = on_box ? round->course_id.day : NO_DAY};
    if (!round->hole_over || round->hole < 0)
        return others;
    add_friends(&others, profile, round);
    if (!on_box && !others.count)
        return others;
    others.course = course_slice(&round->course, 0, round->hole + 1);
    others.own = standing_of(profile->player, score_of(round, round->hole));
    others.own_trails = trails_of(round->shots, round->shot_count, round->hole, 0);
    return others;
}

static bool load_ranked(const Profile *profile, const char *player, Day day, Record *record)
{
    Path path = ranking_entry_path(profile, day, player);
    if (!board_is_entry_file(path.text, &(struct stat){0}, &(Error){""})) {
        Profile theirs = profile_of_other(profile, player);
        bool found = ranking_load_open_round(&theirs, day, record);
        profile_close(&theirs);
        return found;
    }
    if (!lines_load(path.text, record_read_true, record, &(Error){""}))
        return false;
    if (ranking_is_entry(record, day))
        return true;
    record_free(record);
    return false;
}

/* Flies a player's ranked round. False unless it has finished the same holes. */
static bool fly(OtherPlayers *others, const Profile *profile, const char *player, Record *record)
{
    const Round *round = &record->round;
    int hole = others->course.count - 1;
    others->flown++;
    if (!load_ranked(profile, player, others->day, record))
        return false;
    Course same = course_slice(&round->course, 0, hole + 1);
    bool ok = round->hole >= hole && round->scores[hole][0].done &&
              course_hash(&same) == course_hash(&others->course) &&
              strcmp(record->player, player) == 0;
    course_free(&same);
    if (!ok)
        record_free(record);
    return ok;
}

/* Changes whenever the player's ranked round does. 0 if there is none. */
static uint64_t stamp_of(const Profile *profile, const char *player, Day day)
{
    struct stat status;
    if (board_is_entry_file(ranking_entry_path(profile, day, player).text, &status, &(Error){""}))
        return file_stamp(&status);
    Profile theirs = profile_of_other(profile, player);
    uint64_t stamp = 0;
    if (ranking_is_open(&theirs, day)) {
        Record save = {.round = {course_id_daily(day), MODE_ROUND, .players = 1}};
        text_format(save.id, sizeof save.id, "%s", ranking_first_round(&theirs, day).text);
        stamp = saves_fingerprint(&theirs, &save);
    }
    profile_close(&theirs);
    return stamp;
}

static void note_player(void *context, const char *folder)
{
    HoleSearch *search = context;
    BoardCache *found = &search->found;
    BoardEntry entry = {0};
    if (!profile_read_file_name(folder, entry.player) || !*entry.player)
        return;
    uint64_t stamp = stamp_of(search->profile, entry.player, search->others->day);
    if (!stamp || roster_is_banned(search->profile, entry.player))
        return;
    /* A hard link to another player's entry has the same stamp. */
    entry.stamp = hash_text(stamp, entry.player);
    found->entries = mem_grow(found->entries, found->count, sizeof entry);
    found->entries[found->count++] = entry;
}

/* Gives each round that was found its score, from the cache or else by flying it. */
static void score_all(HoleSearch *search, const Runner *runner)
{
    OtherPlayers *others = search->others;
    BoardCache *found = &search->found;
    /* Only the DAILYs of today and yesterday can have ranked rounds under way. */
    Text name = text_of("hole-%d-%d", others->course.count, int_wrap(others->day, 2));
    BoardCache cache;
    int lock = board_cache_lock(search->profile, runner);
    board_cache_load(&cache, search->profile, name.text, found->stamp);
    board_cache_sort(&cache);
    for (int i = 0; i < found->count && !runner_cancelled(runner); i++) {
        BoardEntry *entry = &found->entries[i];
        const BoardEntry *known =
            cache.stamp == found->stamp ? board_cache_find(&cache, entry->stamp) : NULL;
        Record record;
        if (known) {
            *entry = *known;
        } else if (lock != BOARD_CACHE_BUSY &&
                   fly(others, search->profile, entry->player, &record)) {
            BoardEntry score = score_of(&record.round, others->course.count - 1);
            score.stamp = entry->stamp;
            memcpy(score.player, entry->player, sizeof score.player);
            *entry = score;
            record_free(&record);
        }
    }
    if (others->flown && !runner_cancelled(runner))
        board_cache_store(found, search->profile, name.text);
    profile_unlock(lock);
    free(cache.entries);
}

/* A friend who plays on this box too is not counted twice. */
static bool is_a_friend(const OtherPlayers *others, const OtherPlayer *other)
{
    for (int i = 0; i < others->friend_count; i++)
        if (strcasecmp(others->players[i].player, other->player) == 0 &&
            others->players[i].strokes == other->strokes && others->players[i].over == other->over)
            return true;
    return false;
}

void other_players_read(OtherPlayers *others, const Profile *profile, const Runner *runner)
{
    if (others->day == NO_DAY)
        return;
    HoleSearch search = {others, profile, {.stamp = course_hash(&others->course)}};
    file_each(box_path(profile, "players").text, "", note_player, &search);
    score_all(&search, runner);
    others->players =
        mem_resize(others->players, (size_t)search.found.count + MOST_FRIENDS, sizeof(OtherPlayer));
    for (int i = 0; i < search.found.count; i++) {
        OtherPlayer other = standing_of(search.found.entries[i].player, search.found.entries[i]);
        if (other.strokes && strcmp(other.player, profile->player) != 0 &&
            !is_a_friend(others, &other))
            others->players[others->count++] = other;
    }
    free(search.found.entries);
    qsort(others->players + others->friend_count, (size_t)(others->count - others->friend_count),
          sizeof(OtherPlayer), best_first);
}

void other_players_read_trails(OtherPlayers *others, const Profile *profile, const Runner *runner)
{
    int sure = others->friend_count + OTHERS_BEST;
    others->trail_count = int_min(others->count, BUDGET_TRAILS);
    for (int i = others->friend_count; i < others->trail_count && !runner_cancelled(runner); i++) {
        int who = i < sure
                      ? i
                      : sure + (i - sure) * (others->count - sure) / (others->trail_count - sure);
        Record record;
        if (fly(others, profile, others->players[who].player, &record)) {
            others->trails[i] =
                trails_of(record.round.shots, record.round.shot_count, others->course.count - 1, 0);
            record_free(&record);
        }
    }
}

void other_players_free(OtherPlayers *others)
{
    course_free(&others->course);
    free(others->players);
    free(others->trails);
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
