#include "player/game.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/board.h"
#include "io/clock.h"
#include "player/history.h"
#include "player/ranking.h"
#include "player/saves.h"
#include "player/stars.h"

static bool is_whole_daily(const Round *round)
{
    return round->course_id.kind == COURSE_DAILY && round->mode == MODE_ROUND &&
           round->players == 1;
}

bool game_is_ranked(const Game *game)
{
    const Round *round = &game->record.round;
    if (round->finished)
        return game->record.ranked;
    if (!is_whole_daily(round) || round->marks || round->date != round->course_id.day)
        return false;
    Attempt attempt = attempt_load(game->profile, round->course_id.day);
    return attempt_is_open(&attempt) &&
           (!*attempt.first || strcmp(attempt.first, game->record.id) == 0);
}

bool game_is_locked(const Game *game)
{
    Error ignored;
    return !board_is_unlocked(game->profile, game->record.round.course_id.day, &ignored);
}

int game_preview_steps(const Game *game, const Settings *settings)
{
    int steps = settings_preview_steps(settings);
    return steps > PREVIEW_STEPS && game_is_locked(game) ? PREVIEW_STEPS : steps;
}

static void write_copy(Game *game)
{
    Buffer text = {0};
    Error error;
    record_write(&text, &game->record);
    if (!file_replace(game->record_path, &text, &error))
        profile_notice(game->profile, error.text);
    buffer_free(&text);
}

static bool store_finished(Game *game)
{
    Profile *profile = game->profile;
    const Record *record = &game->record;
    if (record->ranked && profile_is_hosted(profile))
        board_submit(profile, record);
    if (!profile_write_record(profile, history_path(profile, record->id).text, record))
        return false;
    saves_remove(saves_path(profile, record).text);
    History history;
    history_load(&history, profile);
    uint64_t course = history_course(&record->round);
    const Summary *best = history_best(&history, course);
    int contenders = 0;
    for (int i = 0; i < history.count; i++)
        contenders +=
            history.rounds[i].course == course && history_sets_records(&history.rounds[i]);
    game->new_best = contenders > 1 && strcmp(best->id, record->id) == 0;
    history_free(&history);
    return true;
}

/* If another game has played on from this round's save, the two part ways and both are kept. */
static void part_ways_if_need_be(Game *game)
{
    if (game->saved && saves_fingerprint(game->profile, &game->record) != game->fingerprint) {
        text_format(game->record.id, RECORD_ID_SIZE, "%s",
                    clock_new_id(&game->profile->clock).text);
        game->fingerprint = 0;
        game->ghost_saved = false;
    }
}

static void store(Game *game, bool ranked)
{
    Profile *profile = game->profile;
    Record *record = &game->record;
    const Round *round = &record->round;
    record->ranked = ranked && round->finished;
    bool stored =
        game->saved &&
        (round->finished ? store_finished(game)
                         : profile_write_record(profile, saves_path(profile, record).text, record));
    if (stored) {
        game->fingerprint = saves_fingerprint(profile, record);
        if (game->has_ghost && !game->ghost_saved && !round->finished)
            game->ghost_saved = profile_write_record(
                profile, saves_ghost_path(saves_path(profile, record).text).text, &game->ghost);
        saves_remove(game->superseded.text);
        *game->superseded.text = '\0';
    }
    /* After the round itself: a crash between the two then costs no ranked round. */
    if (round->course_id.kind == COURSE_DAILY)
        attempt_note(profile, round->course_id.day, is_whole_daily(round) ? record->id : NULL,
                     is_whole_daily(round) && round->finished);
}

static void keep(Game *game)
{
    int lock = profile_lock(game->profile);
    part_ways_if_need_be(game);
    store(game, false);
    profile_unlock(lock);
}

void game_shoot(Game *game, Shot shot, bool easy)
{
    Round *round = &game->record.round;
    int lock = profile_lock(game->profile);
    part_ways_if_need_be(game);
    if (easy)
        round_mark(round, MARK_EASY);
    bool ranked = game_is_ranked(game);
    round_play(round, shot);
    if (round->hole_over)
        game->stars = stars_note(game->profile, round);
    store(game, ranked);
    profile_unlock(lock);
    if (round->finished && game->record_path)
        write_copy(game);
}

bool game_take_hint(Game *game, Error *error)
{
    if (!board_is_unlocked(game->profile, game->record.round.course_id.day, error))
        return false;
    round_mark(&game->record.round, MARK_HINT);
    keep(game);
    return true;
}

bool game_undo(Game *game, Error *error)
{
    Round *round = &game->record.round;
    if (round->mode != MODE_PRACTICE)
        return error_set(error, "undo is for practice only");
    if (!round_undo(round))
        return error_set(error, "there is no shot to take back");
    keep(game);
    return true;
}

void game_close(Game *game)
{
    record_free(&game->record);
    record_free(&game->ghost);
    free(game);
}
