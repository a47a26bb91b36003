#include "screens/golf/words.h"

#define HAIR 1.0
#define NEAR_MISS 6.0
#define NEAR_BEACON 4.0

const char *words_advice(const Round *round)
{
    const CourseHole *hole = &round->now;
    const Hole *layout = &hole->layout;
    if (!*hole->tip && round->course_id.generator)
        return hole_moves(layout) ? "Outlines show where the moons will be as you pass them." : "";
    return *hole->tip               ? hole->tip
           : layout->beacon_count   ? "Fly through every beacon to open the black hole."
           : hole_moves(layout)     ? "Wind the clock to choose your moment."
           : layout->wormhole_count ? "In at one mouth, out at the one with its letter."
           : layout->nebula_count   ? "A nebula slows the comet, and stops a slow one."
           : layout->belt_count     ? "A belt has no pull, but the comet lands on it."
                                    : "";
}

static const char *ending(const Hole *hole, const Flight *flight)
{
    static const char *const endings[] = {[OUTCOME_SUNK] = "In!",
                                          [OUTCOME_LANDED] = "Landed.",
                                          [OUTCOME_LOST] = "Lost! One penalty stroke.",
                                          [OUTCOME_STOPPED] = "Adrift.",
                                          [OUTCOME_TIMEOUT] = "Out of time."};
    if (flight->outcome == OUTCOME_STOPPED && hole_nebula_at(hole, flight->position) != NO_BODY)
        return "Stopped in the nebula.";
    return flight->belt != NO_BODY ? "Landed on the belt." : endings[flight->outcome];
}

Text words_shot(const Hole *hole, const ShotResult *result)
{
    const Flight *flight = &result->flight;
    const char *end = ending(hole, flight);
    int lit = bit_count(flight->lit & ~flight->from.lit);
    int dark = hole->beacon_count - bit_count(flight->lit);
    if (flight->outcome == OUTCOME_SUNK)
        return text_of("%s", end);
    if (lit && flight->outcome == OUTCOME_LOST)
        return text_of("%s %s dark again.", end, lit == 1 ? "Its beacon is" : "Its beacons are");
    if (!dark && result->miss < NEAR_MISS)
        return text_of("%s %s. %s", result->miss < HAIR ? "A hair" : "Just",
                       vec_within(result->nearest, flight->position, HAIR) ? "short" : "wide", end);
    if (lit && !dark)
        return text_of("%s The black hole is open!", end);
    if (result_beacon_miss(result, hole).miss < NEAR_BEACON)
        return text_of("Just missed a beacon. %s", end);
    if (lit)
        return text_of("%s Beacon%s lit: %d to go.", end, plural(lit), dark);
    if (dark && vec_within(result->nearest, hole->blackhole, SINK_DISTANCE))
        return text_of("%s The black hole is shut: %d beacon%s to go.", end, dark, plural(dark));
    return text_of("%s", end);
}

Text words_undo(const Round *round)
{
    int left = round_mulligans_left(round, round->turn);
    return !round_has_mulligans(round) ? text_of("Shot taken back.")
           : round->players == 1       ? text_of("Mulligan spent: %d left this round.", left)
                                       : text_of("%s spends a mulligan: %d left.",
                                                 round_player_name(round, round->turn).text, left);
}

Text words_verdict(const Round *round)
{
    int winner = round_hole_winner(round);
    return round->players == 1 ? text_of("%s", score_name(round_score(round, 0), round->now.par))
           : winner < 0        ? text_of("The hole is halved")
                               : text_of("%s wins the hole", round_player_name(round, winner).text);
}

Text words_score(const Round *round)
{
    Text text = {""};
    Score score = round_score(round, 0);
    for (int player = 0; round->players > 1 && player < round->players; player++)
        text = text_of("%s%s%s %d", text.text, player ? ", " : "",
                       round_player_name(round, player).text, round_score(round, player).strokes);
    if (round->players == 1)
        text = text_of("%d stroke%s%s, +%d", score.strokes, plural(score.strokes),
                       score.sunk ? "" : ", the limit", score.points);
    return text_of("%s.%s", text.text,
                   round_last_earned_mulligan(round) ? " A bold finish: +1 mulligan." : "");
}
