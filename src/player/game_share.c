/* The honours of a finished game. */
#include "player/game_state.h"
#include "player/share.h"
#include "player/stats.h"

Share share_of(const Game *game)
{
    const Round *round = game_round(game);
    Match match = game->match;
    match_follow(&match, round);
    Share share = {&game->record, .medal = match_medal(&match, round)};
    if (game->record.ranked) {
        History history;
        history_load(&history, game->profile);
        share.streak = stats_streak_on(&history, round->course_id.day);
        history_free(&history);
    }
    return share;
}
