#include "player/game_state.h"

#include <stdlib.h>
#include <string.h>

#include "golf/aim.h"
#include "player/ranking.h"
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

void game_tell(Game *game, const char *news)
{
    game->news = text_of("%s%s%s", game->news.text, *game->news.text ? " " : "", news);
}

Text game_take_news(Game *game)
{
    Text news = game->news;
    *game->news.text = '\0';
    return news;
}

bool game_is_locked(const Game *game)
{
    return !ranking_is_unlocked(game->profile, game_round(game)->course_id.day, &(Error){""});
}

static void keep(Game *game)
{
    int lock = profile_lock(game->profile);
    game_store(game);
    profile_unlock(lock);
    game_rerank(game);
}

static bool wants_easy(const Game *game, const Settings *settings)
{
    return settings->value[SETTING_PREVIEW] == PREVIEW_EASY && !game_is_locked(game);
}

void game_aim(Game *game, const Settings *settings, Shot shot, bool chosen, Aim *aim)
{
    Round *round = &game->record.round;
    bool easy = wants_easy(game, settings);
    bool withheld = settings->value[SETTING_PREVIEW] == PREVIEW_EASY &&
                    (!easy || (game->status.ranked && !chosen));
    if (withheld && !game->told_of_easy)
        game_tell(game, easy ? "The easy preview will unrank this round once you aim. To stay "
                               "ranked, choose the normal one in the menu's Settings first."
                             : "The easy preview is locked until you finish today's DAILY.");
    game->told_of_easy = withheld;
    easy &= !withheld;
    if (easy && !(round->help_used >> HELP_EASY & 1 && round->helped_hole >= round->hole)) {
        round_note_help(round, HELP_EASY);
        keep(game);
    }
    int steps = easy                                               ? PREVIEW_EASY_STEPS
                : settings->value[SETTING_PREVIEW] == PREVIEW_NONE ? 0
                                                                   : PREVIEW_STEPS;
    flight_preview(&aim->preview, &round->now.layout, round_lie(round), shot, steps);
    aim->warning = aim_warning(&round->now.layout, round_lie(round), shot);
    aim->futile = aim->warning;
    if (aim->preview.flight.outcome == OUTCOME_LOST)
        aim->warning = "This shot leaves the field!";
}

static void write_copy(Game *game)
{
    Buffer text = {0};
    Error error;
    record_write(&text, &game->record);
    if (!file_replace(game->record_path, &text, &error))
        profile_notice(game->profile, error.text);
    file_sweep(game->record_path);
    buffer_free(&text);
}

bool game_shoot(Game *game, const Settings *settings, Shot shot)
{
    Round *round = &game->record.round;
    int lock = game->status.saved || round->course_id.kind != COURSE_FILE
                   ? profile_lock(game->profile)
                   : -1;
    bool current = !game_follow_save(game);
    if (current && wants_easy(game, settings))
        round_note_help(round, HELP_EASY);
    game_rerank(game);
    if (current) {
        round_play(round, shot);
        game->record.ranked = game->status.ranked && round->finished;
        if (round->hole_over)
            game->status.stars = stars_note(game->profile, round);
        game_store(game);
        game_rerank(game);
    }
    profile_unlock(lock);
    if (round->finished && game->record_path)
        write_copy(game);
    return current;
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
    if (!round_hole_ready(game_round(game), game_round(game)->hole + 1))
        return false;
    round_next_hole(&game->record.round);
    game_check_ghost(game);
    return true;
}

bool game_advance_now(Game *game, const Runner *runner)
{
    prepare_hole(&game->record.round, game_round(game)->hole + 1, runner);
    return game_advance(game);
}

Text game_work(const Game *game)
{
    const Round *round = game_round(game);
    return text_of(round->course_id.generator ? "Making hole %d" : "Working out the par of hole %d",
                   round_number(round, round->hole + 1));
}

const char *game_cost(const Game *game, Ask ask)
{
    const Round *round = game_round(game);
    if (game->status.ranked && !game_is_locked(game))
        return "Today's DAILY would no longer count.";
    return ask == ASK_RESTART && round->hole > 0 && round->mode != MODE_STARS
               ? "The holes played so far would be lost."
               : NULL;
}

bool game_take_hint(Game *game, Error *error)
{
    if (!ranking_is_unlocked(game->profile, game->record.round.course_id.day, error))
        return false;
    round_note_help(&game->record.round, HELP_HINT);
    keep(game);
    return true;
}

const Match *game_match(Game *game)
{
    match_follow(&game->match, game_round(game));
    return &game->match;
}

bool game_may_see_line(const Game *game, Error *error)
{
    const Round *round = game_round(game);
    return ranking_is_unlocked(game->profile, round->course_id.day, error) &&
           (round->hole_over || error_set(error, "the best line is for a finished hole"));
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
