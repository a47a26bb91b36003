#include "player/game_state.h"

#include <stdlib.h>
#include <string.h>

#include "golf/aim.h"
#include "io/clock.h"
#include "player/history.h"
#include "player/ranking.h"
#include "player/saves.h"
#include "player/stats.h"

const Record *game_record(const Game *game)
{
    return &game->record;
}

const Round *game_round(const Game *game)
{
    return &game->record.round;
}

GameStatus game_status(const Game *game)
{
    return game->status;
}

bool game_is_ranked(const Game *game)
{
    return ranking_is_ranked(game->profile, &game->record);
}

bool game_is_locked(const Game *game)
{
    return !ranking_is_unlocked(game->profile, game_round(game)->course_id.day, &(Error){""});
}

static int preview_steps(Game *game, const Settings *settings)
{
    int length = settings->value[SETTING_PREVIEW];
    bool easy = length == PREVIEW_EASY && !game_is_locked(game);
    game->saw_easy |= easy;
    return easy ? PREVIEW_EASY_STEPS : length == PREVIEW_NONE ? 0 : PREVIEW_STEPS;
}

void game_aim(Game *game, const Settings *settings, Shot shot, Aim *aim)
{
    const Round *round = game_round(game);
    flight_preview(&aim->preview, &round->now.layout, round_lie(round), shot,
                   preview_steps(game, settings));
    aim->warning = aim->preview.flight.outcome == OUTCOME_LOST
                       ? "This shot leaves the field!"
                       : aim_warning(&round->now.layout, round_lie(round), shot);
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
    ranking_submit(profile, record);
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
    game->status.new_best = contenders > 1 && strcmp(best->id, record->id) == 0;
    history_free(&history);
    return true;
}

/* If another game has played on from this round's save, the two part ways and both are kept. */
static void part_ways_if_need_be(Game *game)
{
    if (game->status.saved &&
        saves_fingerprint(game->profile, &game->record) != game->fingerprint) {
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
        game->status.saved &&
        (round->finished ? store_finished(game)
                         : profile_write_record(profile, saves_path(profile, record).text, record));
    if (stored) {
        game->fingerprint = saves_fingerprint(profile, record);
        if (game_ghost(game) && !game->ghost_saved && !round->finished)
            game->ghost_saved = profile_write_record(
                profile, saves_ghost_path(saves_path(profile, record).text).text, &game->ghost);
        saves_remove(game->superseded.text);
        *game->superseded.text = '\0';
    }
    /* After the round itself: a crash between the two then costs no ranked round. */
    ranking_note_round(profile, record);
}

static void keep(Game *game)
{
    int lock = profile_lock(game->profile);
    part_ways_if_need_be(game);
    store(game, false);
    profile_unlock(lock);
}

void game_shoot(Game *game, const Settings *settings, Shot shot)
{
    Round *round = &game->record.round;
    int lock = profile_lock(game->profile);
    part_ways_if_need_be(game);
    preview_steps(game, settings);
    if (game->saw_easy)
        round_mark(round, MARK_EASY);
    game->saw_easy = false;
    bool ranked = game_is_ranked(game);
    round_play(round, shot);
    if (round->hole_over)
        game->status.stars = stars_note(game->profile, round);
    store(game, ranked);
    profile_unlock(lock);
    if (round->finished && game->record_path)
        write_copy(game);
}

bool game_next_job(const Game *game, HoleJob *job)
{
    const Round *round = game_round(game);
    return !round->finished && prepare_begin(round, round->hole + 1, job);
}

void game_deliver(Game *game, const HoleJob *job)
{
    course_put(&game->record.round.course, job->index, &job->hole);
}

bool game_advance(Game *game)
{
    bool ready = round_hole_ready(game_round(game), game_round(game)->hole + 1);
    if (ready)
        round_next_hole(&game->record.round);
    return ready;
}

void game_advance_now(Game *game, const Runner *runner)
{
    prepare_hole(&game->record.round, game_round(game)->hole + 1, runner);
    game_advance(game);
}

const char *game_cost(const Game *game, Ask ask)
{
    const Round *round = game_round(game);
    if (game_is_ranked(game) && !game_is_locked(game))
        return "Today's DAILY would no longer count.";
    return ask == ASK_RESTART && round->hole > 0 && round->mode != MODE_STARS
               ? "The holes played so far would be lost."
               : NULL;
}

bool game_take_hint(Game *game, Error *error)
{
    if (!ranking_is_unlocked(game->profile, game->record.round.course_id.day, error))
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
