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

static bool is_not_pasted(const Game *game, Error *error)
{
    return !game->pasted || error_set(error, "a shared box gives no help on a pasted course");
}

bool game_gives_help(const Game *game, Error *error)
{
    return ranking_is_unlocked(game->profile, game_round(game)->course_id.day, error) &&
           is_not_pasted(game, error);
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
           ((move.kind != MOVE_HINT && move.kind != MOVE_EASY) || is_not_pasted(game, error)) &&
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

/* An endless round ends only with a hole, so the player hears as soon as that is certain. */
static void tell_of_limit(Game *game)
{
    const Round *round = game_round(game);
    int limit = round_rules(round)->ends_over_par;
    Score score = round_score(round, 0);
    Totals totals = round_totals(round, 0);
    int at_best = totals.strokes - totals.par + 1 - round->now.par;
    if (score.done && !score.sunk)
        game_tell(
            game,
            text_of("Picked up: the hole still counts, at %d over par.", PICK_UP_OVER_PAR).text);
    else if (!score.done && at_best + score.strokes >= limit &&
             at_best + round->shots[round->shot_count - 1].before.strokes < limit)
        game_tell(game, text_of("That makes %d over par, so this is your last hole.", limit).text);
}

/* The move must be allowed, and the profile locked. A ranked round takes back a move that it cannot
 * store, before anyone has seen it. */
static void apply_and_store(Game *game, Move move)
{
    Round *round = &game->record.round;
    Round before = {0};
    if (round->finished)
        game_take_new_id(game); /* the round as it was finished stays in the history */
    if (game->status.ranked)
        round_copy(&before, round);
    round_apply(round, move, &(Error){""});
    game->warned = false;
    game_rerank(game);
    game->record.ranked = game->status.ranked && round->finished;
    if (!game_store(game)) {
        round_free(round);
        *round = before;
        game->record.ranked = game->agreed = false;
        game_ask(game, RISK_UNSAVED, "unrank this round");
        return;
    }
    round_free(&before);
    if (round->hole_over)
        game->status.stars = stars_note(game->profile, round);
    if (move.kind == MOVE_SHOT && round_rules(round)->ends_over_par)
        tell_of_limit(game);
    if (round->finished && game->record_path)
        write_copy(game);
}

static void make_move(Game *game, Move move)
{
    const Round *round = game_round(game);
    bool record_at_stake = round_rules(round)->ends_over_par && round_is_fair(round);
    if (changes_nothing(round, move))
        return;
    if (move.kind == MOVE_HINT || move.kind == MOVE_EASY)
        game_ask(game, move.kind == MOVE_HINT ? RISK_HINT : RISK_EASY,
                 move.kind == MOVE_HINT && record_at_stake ? "cancel this round's record" : NULL);
    else if (!game->status.ranked)
        game_ask(game, RISK_PLAY, NULL);
    if (!game_question(game))
        apply_and_store(game, move);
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
    if (game_question(game))
        return MOVE_QUESTIONED;
    int lock = lock_profile(game);
    MoveOutcome outcome = game_follow_save(game)           ? MOVE_OVERTAKEN
                          : game_allows(game, move, error) ? MOVE_MADE
                                                           : MOVE_REFUSED;
    game_rerank(game);
    if (outcome == MOVE_MADE)
        make_move(game, move);
    profile_unlock(lock);
    game->agreed = false;
    return game_question(game) ? MOVE_QUESTIONED : outcome;
}

static bool wants_easy(const Game *game, const Settings *settings)
{
    return settings->value[SETTING_PREVIEW] == PREVIEW_EASY && !game->easy_declined &&
           game_gives_help(game, &(Error){""});
}

/* A ranked round has not shown the easy dots without a yes, so its shot was not aimed by them. */
MoveOutcome game_shoot(Game *game, const Settings *settings, Shot shot, Error *error)
{
    MoveOutcome outcome = MOVE_MADE;
    if (wants_easy(game, settings) && (!game->status.ranked || settings->preview_by_option)) {
        game->agreed |= settings->preview_by_option;
        outcome = game_move(game, (Move){.kind = MOVE_EASY}, error);
    }
    return outcome == MOVE_MADE ? game_move(game, move_shot(shot), error) : outcome;
}

void game_aim(Game *game, const Settings *settings, Shot shot, bool chosen, Aim *aim)
{
    const Round *round = game_round(game);
    bool locked =
        settings->value[SETTING_PREVIEW] == PREVIEW_EASY && !game_gives_help(game, &(Error){""});
    bool easy = wants_easy(game, settings);
    if (!game->told_of_easy &&
        (locked || (easy && game->status.ranked && settings->preview_by_option)))
        game_tell(game, game->pasted ? "A shared box gives no easy preview on a pasted course."
                        : locked     ? "The easy preview is locked until you finish today's DAILY."
                                     : "The easy preview will unrank this round once you aim.");
    game->told_of_easy |= locked || easy;
    if (easy && (chosen || !game->status.ranked) &&
        !changes_nothing(round, (Move){.kind = MOVE_EASY})) {
        int lock = lock_profile(game);
        game->agreed |= settings->preview_by_option;
        make_move(game, (Move){.kind = MOVE_EASY});
        profile_unlock(lock);
    }
    easy &= changes_nothing(round, (Move){.kind = MOVE_EASY});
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

const Match *game_match(Game *game)
{
    match_follow(&game->match, game_round(game));
    return &game->match;
}

bool game_may_see_line(const Game *game, Error *error)
{
    const Round *round = game_round(game);
    return game_gives_help(game, error) &&
           (round->hole_over || error_set(error, "the best line is for a finished hole"));
}

MoveOutcome game_see_map(Game *game, Error *error)
{
    const Round *round = game_round(game);
    if (!is_not_pasted(game, error))
        return MOVE_REFUSED;
    if (round->hole_over)
        return MOVE_MADE;
    if (round_rules(round)->practice)
        return game_move(game, (Move){.kind = MOVE_HINT}, error);
    error_set(error, "the shot map is for practice, and for a finished hole");
    return MOVE_REFUSED;
}
