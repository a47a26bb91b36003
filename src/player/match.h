/* The three bots that play beside a player, and the medal for beating them. Their scores follow
 * from the course alone, so they are the same for everyone, and are never stored. */
#ifndef PLAYER_MATCH_H
#define PLAYER_MATCH_H

#include "golf/round.h"
#include "solver/bot.h"

/* As many as the bots that were beaten. */
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

extern const char *const match_bot_names[BOTS];

/* Starts as {0}. */
typedef struct {
    bool on;   /* one player, on a whole generated course or a short one with mulligans */
    int holes; /* that the bots have played */
    int strokes[BOTS][GENERATED_HOLES];
    int mulligans[BOTS][GENERATED_HOLES]; /* left after each hole */
} Match;

/* Has the bots play the holes that the player has finished since it was last called. */
void match_follow(Match *match, const Round *round);

int match_total(const Match *match, int bot);
/* The sum of each hole's fewest strokes by anyone, with the solver on a generated course. */
int match_best_known(const Match *match, const Round *round);

/* None for a round that is unfinished, or has had help. */
Medal match_medal(const Match *match, const Round *round);
const char *match_medal_name(Medal medal);
/* Such as "Silver medal: you beat two bots". */
Text match_verdict(const Match *match, const Round *round);

#endif
