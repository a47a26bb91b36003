#include "player/match.h"

#include "solver/learner.h"

const char *const match_bot_names[BOTS] = {"Pip", "Kit", "Zed"};

static void play_hole(Match *match, const Round *round, int bot)
{
    int index = match->holes;
    CourseHole hole;
    course_get(&round->course, index, &hole);
    if (!round_has_mulligans(round)) {
        match->strokes[bot][index] =
            bot_play(&hole.layout, bot_skills[bot], hole.par + PICK_UP_OVER_PAR, 0).strokes;
        return;
    }
    int stock = index ? match->mulligans[bot][index - 1] : round->course.mulligans;
    LearnerScore score = learner_play(&hole, bot, stock, round->length - index);
    match->strokes[bot][index] = score.strokes;
    match->mulligans[bot][index] = score.mulligans;
}

void match_follow(Match *match, const Round *round)
{
    bool has_bots = round->course_id.generator
                        ? round->length == GENERATED_HOLES
                        : round_has_mulligans(round) && round->length <= GENERATED_HOLES;
    match->on = round_rules(round)->standard && round->players == 1 && has_bots;
    match->holes = int_min(match->holes, round->hole + round->hole_over); /* a save may go back */
    for (; match->on && match->holes < round->hole + round->hole_over; match->holes++)
        for (int bot = 0; bot < BOTS; bot++)
            play_hole(match, round, bot);
}

int match_total(const Match *match, int bot)
{
    int total = 0;
    for (int hole = 0; hole < match->holes; hole++)
        total += match->strokes[bot][hole];
    return total;
}

int match_best_known(const Match *match, const Round *round)
{
    int total = 0;
    for (int hole = 0; hole < match->holes; hole++) {
        int best = round->scores[hole][0].strokes;
        /* A file may state any par, which then says nothing of the solver's shots. */
        if (round->course_id.generator)
            best = int_min(best, course_par(&round->course, hole) - 1);
        for (int bot = 0; bot < BOTS; bot++)
            best = int_min(best, match->strokes[bot][hole]);
        total += best;
    }
    return total;
}

static int beaten(const Match *match, const Round *round)
{
    int count = 0;
    for (int bot = 0; bot < BOTS; bot++)
        count += round_totals(round, 0).strokes < match_total(match, bot);
    return count;
}

Medal match_medal(const Match *match, const Round *round)
{
    return match->on && round->finished && !round->help_used ? (Medal)beaten(match, round)
                                                             : MEDAL_NONE;
}

const char *match_medal_name(Medal medal)
{
    static const char *const names[] = {"No", "Bronze", "Silver", "Gold"};
    return names[medal];
}

Text match_verdict(const Match *match, const Round *round)
{
    static const char *const counts[] = {"no bot", "one bot", "two bots", "every bot"};
    if (round->help_used)
        return text_of("No medal for a round with help");
    bool tied = false;
    for (int bot = 0; bot < BOTS; bot++)
        tied |= round_totals(round, 0).strokes == match_total(match, bot);
    return text_of("%s medal: you beat %s%s", match_medal_name(match_medal(match, round)),
                   counts[beaten(match, round)], tied ? " (a tie is no win)" : "");
}
