#include "player/friends.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/rng.h"
#include "io/utf8.h"
#include "player/history.h"

/* The whole rounds, which nothing outside this file may see. Each record's player is its name. */
typedef struct {
    int count;
    Record records[MOST_FRIENDS];
} Stored;

bool friends_may_join(const Round *round)
{
    return round_rules(round)->standard && round->players == 1 && round->first == 0 &&
           round->length <= BUDGET_HOLES;
}

/* A course file's own name will not do: it hashes the pars, which a file may lack and a code never
 * does. */
static uint64_t key_of(const Round *round)
{
    if (round->course_id.kind != COURSE_FILE)
        return history_course(round);
    uint64_t hash = hash_int(HASH_START, round->course.mulligans);
    for (int i = 0; i < round->course.count; i++) {
        CourseHole hole;
        course_get(&round->course, i, &hole);
        hash = hole_hash(hash, &hole.layout);
    }
    return hash;
}

bool friends_share_course(const Round *a, const Round *b)
{
    return friends_may_join(a) && friends_may_join(b) && a->length == b->length &&
           key_of(a) == key_of(b);
}

static Text prefix_of(const Round *round)
{
    return text_of("%016" PRIx64 "-", key_of(round));
}

static Path path_of(const Profile *profile, const Round *round, const char *name)
{
    return profile_path(profile, "friends/%s%s.round", prefix_of(round).text,
                        profile_file_name(name).text);
}

/* A colon is kept out because a share text with "code:" in it would be taken for a code. */
static bool is_name(const char *name, Error *error)
{
    if (strlen(name) >= SEAT_NAME_SIZE)
        return error_set(error, "a name may have %d bytes at most", SEAT_NAME_SIZE - 1);
    if (strchr(name, ':') || strcmp(utf8_shown(name).text, name) != 0)
        return error_set(error, "a name cannot have a colon or a control character");
    return strcasecmp(name, "you") != 0 || error_set(error, "the game keeps that name for you");
}

static Stored *load(Profile *profile, const Round *own)
{
    Stored *stored = mem_zeroed(1, sizeof *stored);
    if (!friends_may_join(own))
        return stored;
    Text prefix = prefix_of(own);
    NameList files = file_list(profile_path(profile, "friends").text, ".round");
    for (int i = 0; i < files.count && stored->count < MOST_FRIENDS; i++) {
        Record *record = &stored->records[stored->count];
        if (strncmp(files.at[i], prefix.text, strlen(prefix.text)) != 0)
            continue;
        Path path = profile_path(profile, "friends/%s.round", files.at[i]);
        if (profile_read(profile, path.text, record_read_true, record) != READ_WHOLE)
            continue;
        if (record->round.finished && friends_share_course(&record->round, own) &&
            is_name(record->player, &(Error){""}) &&
            strcmp(path_of(profile, own, record->player).text, path.text) == 0)
            stored->count++;
        else
            record_free(record);
    }
    list_free(&files);
    return stored;
}

static void unload(Stored *stored)
{
    for (int i = 0; i < stored->count; i++)
        record_free(&stored->records[i]);
    free(stored);
}

static const Record *find_name(const Stored *stored, const char *name)
{
    for (int i = 0; i < stored->count; i++)
        if (strcasecmp(stored->records[i].player, name) == 0)
            return &stored->records[i];
    return NULL;
}

static const Record *find_round(const Stored *stored, const Round *round)
{
    for (int i = 0; i < stored->count; i++) {
        const Round *other = &stored->records[i].round;
        bool same = other->move_count == round->move_count;
        for (int move = 0; same && move < round->move_count; move++)
            same = move_equal(other->moves[move], round->moves[move]);
        if (same)
            return &stored->records[i];
    }
    return NULL;
}

/* Their shots are flown on the player's holes, so a file that was altered must not be shown. */
static bool has_same_holes(const Round *theirs, const Round *own, int holes)
{
    for (int i = 0; i < holes; i++) {
        CourseHole their_hole;
        CourseHole own_hole;
        course_get(&theirs->course, i, &their_hole);
        course_get(&own->course, i, &own_hole);
        if (!hole_equal(&their_hole.layout, &own_hole.layout))
            return false;
    }
    return true;
}

static void reveal(Friends *friends, const Record *record, const Round *own, FriendShots *shots)
{
    const Round *round = &record->round;
    Friend *friend = &friends->at[friends->count];
    text_format(friend->name, sizeof friend->name, "%s", record->player);
    friend->helped = round->help_used;
    for (int hole = 0; hole < friends->holes; hole++) {
        friend->holes[hole] = (uint8_t)round->scores[hole][0].strokes;
        friend->strokes += friend->holes[hole];
        friend->over += friend->holes[hole] - course_par(&own->course, hole);
    }
    for (int i = 0; i < round->shot_count && round->shots[i].hole < friends->holes; i++) {
        friend->mulligans += round->shots[i].taken_back;
        if (!shots)
            continue;
        shots->at = mem_grow(shots->at, shots->count, sizeof(Played));
        shots->at[shots->count] = round->shots[i];
        shots->at[shots->count++].player = friends->count;
    }
    friends->count++;
}

Friends friends_beside(Profile *profile, const Round *own, FriendShots *shots)
{
    Stored *stored = load(profile, own);
    Friends friends = {.holes = round_totals(own, 0).holes};
    if (shots)
        *shots = (FriendShots){0};
    for (int i = 0; i < stored->count; i++)
        if (has_same_holes(&stored->records[i].round, own, friends.holes))
            reveal(&friends, &stored->records[i], own, shots);
    unload(stored);
    return friends;
}

static Text free_name(const Stored *stored)
{
    Text name = {"Friend"};
    for (int number = 2; find_name(stored, name.text); number++)
        name = text_of("Friend %d", number);
    return name;
}

static bool remove_file(const Profile *profile, const Record *record, Error *error)
{
    Path path = path_of(profile, &record->round, record->player);
    return unlink(path.text) == 0 || file_fail(error, path.text);
}

static bool store(Profile *profile, const Stored *stored, const Record *record, const char *name,
                  Error *error)
{
    const Record *same = find_round(stored, &record->round);
    const Record *namesake = find_name(stored, name);
    if (!is_name(name, error))
        return false;
    if (namesake && namesake != same)
        return error_set(error, "%s rides along already, with another round", namesake->player);
    if (!same && stored->count == MOST_FRIENDS)
        return error_set(error, "%d friends at most can ride along, so remove one first",
                         MOST_FRIENDS);
    Record named = *record;
    Buffer text = {0};
    text_format(named.player, sizeof named.player, "%s", name);
    record_write(&text, &named);
    if (!profile_write(profile, path_of(profile, &record->round, name).text, &text))
        return error_set(error, "that round cannot be stored, so it cannot ride along");
    return !same || strcmp(same->player, name) == 0 || remove_file(profile, same, error);
}

bool friends_add(Profile *profile, const Record *record, const char *name, Text *given,
                 Error *error)
{
    /* They are all flown after each hole, so they share one round's budget. */
    if (profile_is_hosted(profile) && record->round.work > BUDGET_ROUND_WORK / MOST_FRIENDS)
        return error_set(error, "that round's shots fly for too long to ride on a shared box");
    Stored *stored = load(profile, &record->round);
    const Record *same = find_round(stored, &record->round);
    *given = *name ? text_of("%s", name) : same ? text_of("%s", same->player) : free_name(stored);
    bool ok = store(profile, stored, record, given->text, error);
    unload(stored);
    return ok;
}

static bool no_such_friend(const char *name, Error *error)
{
    return error_set(error, "nobody called '%.64s' rides along", name);
}

bool friends_rename(Profile *profile, const Round *own, const char *old, const char *name,
                    Error *error)
{
    Stored *stored = load(profile, own);
    const Record *record = find_name(stored, old);
    bool ok =
        record ? !*name || store(profile, stored, record, name, error) : no_such_friend(old, error);
    unload(stored);
    return ok;
}

bool friends_remove(Profile *profile, const Round *own, const char *name, Error *error)
{
    Stored *stored = load(profile, own);
    const Record *record = find_name(stored, name);
    bool ok = record ? remove_file(profile, record, error) : no_such_friend(name, error);
    unload(stored);
    return ok;
}

Text friends_welcome(const char *name)
{
    return text_of("%s rides along, and is shown on each hole that you have finished.", name);
}

Text friends_score(const Friend *friend)
{
    return text_of("%s %s%s", friend->name, score_to_par(friend->over).text,
                   friend->helped ? " (helped)" : "");
}

Text friends_verdict(const Friends *friends, const Round *own)
{
    int strokes = round_totals(own, 0).strokes;
    const Friend *best = friends->at;
    for (int i = 1; i < friends->count; i++)
        best = friends->at[i].strokes < best->strokes ? &friends->at[i] : best;
    int lead = best->strokes - strokes;
    return lead > 0 ? text_of("You beat %s by %d", best->name, lead)
           : lead   ? text_of("%s won by %d", best->name, -lead)
                    : text_of("You tied with %s", best->name);
}
