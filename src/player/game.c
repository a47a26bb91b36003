#include "player/game_state.h"

#include <stdlib.h>
#include <string.h>

#include "golf/aim.h"
#include "golf/budget.h"
#include "player/ranking.h"
#include "player/stats.h"

Profile *game_profile(const Game *game)
{
    return game->profile;
}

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

const char *game_label(const Game *game)
{
    const Round *round = game_round(game);
    if (game->status.testing)
        return "Test play";
    if (*round_rules(round)->label)
        return round_rules(round)->label;
    if (game->status.why_unranked)
        return "Unranked";
    if (game->status.ranked)
        return round->hole ? "Ranked" : "Ranked: one try a day";
    if (round_rules(round)->journey)
        return ranking_earns_stars(round) ? "" : "Helped: no stars";
    return round->help_used ? "Helped" : "";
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

Move game_plain_move(const Game *game, MoveKind kind)
{
    return (Move){kind, .number = kind == MOVE_RETRY ? game_round(game)->hole + 1 : 0};
}

bool game_allows(const Game *game, Move move, Error *error)
{
    const Round *round = game_round(game);
    return round_allows(round, move, error) &&
           (!profile_is_hosted(game->profile) || budget_allows_move(round, error)) &&
           (move.kind == MOVE_SHOT ||
            ranking_is_unlocked(game->profile, round->course_id.day, error));
}

/* Such a move is kept out of the log, which would otherwise grow with every key. */
static bool changes_nothing(const Round *round, Move move)
{
    bool helped = round_hole_is_helped(round);
    if (move.kind == MOVE_HINT || move.kind == MOVE_EASY)
        return helped && round->help_used >> (move.kind == MOVE_HINT ? HELP_HINT : HELP_EASY) & 1;
    return move.kind == MOVE_RETRY && round_is_at_tee(round) && !helped;
}

/* The move must be allowed, and the profile locked. */
static void apply_and_store(Game *game, Move move)
{
    Round *round = &game->record.round;
    if (changes_nothing(round, move))
        return;
    if (round->finished)
        game_take_new_id(game); /* the round as it was finished stays in the history */
    round_apply(round, move, &(Error){""});
    game->warned = false;
    game_rerank(game);
    game->record.ranked = game->status.ranked && round->finished;
    if (round->hole_over)
        game->status.stars = stars_note(game->profile, round);
    game_store(game);
    game_rerank(game);
    if (round->finished && game->record_path)
        write_copy(game);
}

/* Only a single hole of a course file leaves nothing in the profile. */
static int lock_profile(const Game *game)
{
    return game->status.saved || game_round(game)->course_id.kind != COURSE_FILE
               ? profile_lock(game->profile)
               : -1;
}

MoveOutcome game_move(Game *game, Move move, Error *error)
{
    int lock = lock_profile(game);
    MoveOutcome outcome = game_follow_save(game)           ? MOVE_OVERTAKEN
                          : game_allows(game, move, error) ? MOVE_MADE
                                                           : MOVE_REFUSED;
    game_rerank(game);
    if (outcome == MOVE_MADE)
        apply_and_store(game, move);
    profile_unlock(lock);
    return outcome;
}

static bool wants_easy(const Game *game, const Settings *settings)
{
    return settings->value[SETTING_PREVIEW] == PREVIEW_EASY && !game_is_locked(game);
}

MoveOutcome game_shoot(Game *game, const Settings *settings, Shot shot, Error *error)
{
    MoveOutcome outcome =
        wants_easy(game, settings) ? game_move(game, (Move){.kind = MOVE_EASY}, error) : MOVE_MADE;
    return outcome == MOVE_MADE ? game_move(game, move_shot(shot), error) : outcome;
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
    if (easy && !changes_nothing(round, (Move){.kind = MOVE_EASY})) {
        int lock = lock_profile(game);
        apply_and_store(game, (Move){.kind = MOVE_EASY});
        profile_unlock(lock);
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

bool game_has_warned_of(const Game *game, Shot shot)
{
    return game->warned && shot_equal(game->warned_of, shot);
}

bool game_holds_back(Game *game, Shot shot, const Aim *aim, Error *why)
{
    if (aim->futile)
        return !error_set(why, "%s Not played: it would waste a stroke.", aim->warning);
    if (!aim->warning || !game->status.ranked || game_has_warned_of(game, shot))
        return false;
    game->warned = true;
    game->warned_of = shot;
    return !error_set(why, "%s Shoot again to play it all the same.", aim->warning);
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
    return ask == ASK_RESTART && round->hole > 0 ? "The holes played so far would be lost." : NULL;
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

MoveOutcome game_see_map(Game *game, Error *error)
{
    const Round *round = game_round(game);
    if (round->hole_over)
        return MOVE_MADE;
    if (round_rules(round)->practice)
        return game_move(game, (Move){.kind = MOVE_HINT}, error);
    error_set(error, "the shot map is for practice, and for a finished hole");
    return MOVE_REFUSED;
}
