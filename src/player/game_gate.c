/* The part of game.h that asks before a rank, or anything else, is lost. */
#include "player/game_state.h"

#include "player/ranking.h"

static const struct {
    const char *subject, *yes;
} risks[] = {
    [RISK_HINT] = {"A hint", "Yes, give me a hint"},
    [RISK_EASY] = {"The easy preview", "Yes, show the long dots"},
    [RISK_RESTART] = {"Starting again", "Yes, start again"},
    [RISK_PLAY] = {"Playing these holes now", "Yes, play them"},
    [RISK_RACE] = {"A race", "Yes, race"},
    [RISK_WATCH] = {"Watching this round", "Yes, watch it"},
    [RISK_UNSAVED] = {"That shot cannot be saved, so it was not played. Going on without saving",
                      "Yes, go on unranked"},
};

Question game_gate(Profile *profile, Day day, Risk risk)
{
    Question question = {risk, NO_DAY, risks[risk].yes, {""}};
    if (ranking_is_open(profile, day)) {
        question.day = day;
        question.cost = text_of("%s would unrank your own DAILY of %s.", risks[risk].subject,
                                day_text(day).text);
    }
    return question;
}

void game_ask(Game *game, Risk risk, const char *other_cost)
{
    if (game->agreed)
        return;
    game->question = game_gate(game->profile,
                               game->rank_waived ? NO_DAY : game_round(game)->course_id.day, risk);
    if (!*game->question.cost.text && other_cost)
        game->question.cost = text_of("%s would %s.", risks[risk].subject, other_cost);
}

const Question *game_question(const Game *game)
{
    return *game->question.cost.text ? &game->question : NULL;
}

void game_answer(Game *game, bool yes)
{
    Risk risk = game->question.risk;
    *game->question.cost.text = '\0';
    game->agreed = yes && (risk == RISK_HINT || risk == RISK_EASY);
    game->rank_waived |= yes && !game->agreed && game->question.day != NO_DAY;
    game->easy_declined |= !yes && risk == RISK_EASY;
    if (yes && risk == RISK_UNSAVED)
        game->unsaved = game->rank_waived = true;
    /* Otherwise the rank goes with the first move, so a player who leaves before that keeps it. */
    if (yes && (risk == RISK_RACE || risk == RISK_UNSAVED))
        ranking_give_up(game->profile, game_round(game)->course_id.day);
    game_rerank(game);
}
