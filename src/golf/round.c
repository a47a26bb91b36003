#include "golf/round.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "golf/tour.h"

const char *const round_mode_names[MODE_COUNT] = {"round", "endless", "practice", "stages"};
const char *const round_help_names[HELP_COUNT] = {"hint", "undo", "easy"};

bool round_hole_ready(const Round *round, int hole)
{
    return hole < round->course.count && course_par(&round->course, hole) != 0;
}

static void tee_off(Round *round, int hole)
{
    assert(round_hole_ready(round, hole));
    round->scores = mem_grow(round->scores, hole, sizeof *round->scores);
    memset(round->scores[hole], 0, sizeof *round->scores);
    course_get(&round->course, hole, &round->now);
    round->hole = hole;
    round->turn = hole % round->players; /* the later players see more, so the honour rotates */
    round->hole_over = round->finished = false;
    for (int player = 0; player < round->players; player++) {
        round->lies[player] = lie_tee(&round->now.layout);
        round->assisted[player] = 0;
        round->previous[player].shots = 0;
    }
}

void round_start(Round *round)
{
    free(round->moves);
    free(round->scores);
    round->moves = NULL;
    round->scores = NULL;
    round->move_count = 0;
    round->hole = -1;
    round->hole_over = true;
    round->finished = false;
    if (round_hole_ready(round, 0))
        tee_off(round, 0);
}

void round_next_hole(Round *round)
{
    assert(round->hole_over && !round->finished);
    tee_off(round, round->hole + 1);
}

static void score_shot(Round *round)
{
    const Flight *flight = &round->last.flight;
    Score *score = &round->scores[round->hole][round->turn];
    int par = round->now.par;
    bool lost = flight->outcome == OUTCOME_LOST;
    round->assisted[round->turn] |= round->last.assists;
    score->assists += bit_count(round->last.assists);
    score->strokes = int_min(score->strokes + (lost ? 2 : 1), par + PICK_UP_OVER_PAR);
    score->sunk = flight->outcome == OUTCOME_SUNK;
    score->done = score->sunk || score->strokes == par + PICK_UP_OVER_PAR;
    score->points = score->assists * POINTS_ASSIST;
    if (score->sunk)
        score->points += POINTS_SINK + POINTS_UNDER_PAR * int_max(par - score->strokes, 0);
}

static void pass_turn(Round *round)
{
    for (int ahead = 1; ahead <= round->players; ahead++) {
        int player = (round->turn + ahead) % round->players;
        if (!round_score(round, player).done) {
            round->turn = player;
            return;
        }
    }
    round->hole_over = true;
    round->finished = round->hole + 1 == round->length;
    if (round->mode == MODE_ENDLESS) {
        Totals totals = round_totals(round, 0);
        round->finished |= totals.strokes - totals.par >= ENDLESS_OVER_PAR;
    }
}

void round_play(Round *round, Shot shot)
{
    assert(!round->hole_over);
    int player = round->turn;
    result_fly(&round->last, &round->now.layout, round->lies[player], shot,
               round->assisted[player]);
    round->moves = mem_grow(round->moves, round->move_count, sizeof *round->moves);
    round->moves[round->move_count++] = (Move){shot, round->hole, player};
    round->previous[player].shots++;
    round->previous[player].from = round->lies[player];
    round->previous[player].shot = shot;
    round->lies[player] = flight_lie(&round->last.flight);
    score_shot(round);
    pass_turn(round);
}

bool round_follow(Round *round, const Round *whole, Shot *next)
{
    if (round->move_count == whole->move_count)
        return false;
    if (round->hole_over)
        round_next_hole(round);
    *next = whole->moves[round->move_count].shot;
    return true;
}

int round_replay(Round *round, const Move *moves, int count)
{
    round_start(round);
    for (int i = 0; i < count; i++) {
        if (round->hole_over) {
            if (round->finished || !round_hole_ready(round, round->hole + 1))
                return i;
            round_next_hole(round);
        }
        round_play(round, moves[i].shot);
    }
    return count;
}

bool round_undo(Round *round)
{
    if (round->move_count == 0)
        return false;
    Move *moves = round->moves;
    round->moves = NULL;
    round_replay(round, moves, round->move_count - 1);
    free(moves);
    if (round->hole_over)
        round_next_hole(round);
    round_note_help(round, HELP_UNDO);
    return true;
}

void round_note_help(Round *round, Help help)
{
    round->help_used |= 1u << help;
    round->helped_hole = int_max(round->helped_hole, round->hole);
}

int round_shown_number(const Round *round, int hole)
{
    const Tour *tour = round->mode == MODE_STARS ? tour_find(round->course_id.name) : NULL;
    return round_number(round, hole) + (tour ? tour->before : 0);
}

Totals round_totals(const Round *round, int player)
{
    Totals totals = {0};
    for (int hole = 0; hole <= round->hole; hole++) {
        Score score = round->scores[hole][player];
        totals.points += score.points;
        totals.assists += score.assists;
        if (score.done) {
            totals.holes++;
            totals.par += course_par(&round->course, hole);
            totals.strokes += score.strokes;
        }
    }
    return totals;
}

int round_winner(const Round *round)
{
    int winner = 0;
    Totals best = round_totals(round, 0);
    for (int player = 1; player < round->players; player++) {
        Totals totals = round_totals(round, player);
        int lead = score_order(best.strokes, best.points, totals.strokes, totals.points);
        if (lead >= 0) {
            winner = lead > 0 ? player : -1;
            best = totals;
        }
    }
    return winner;
}

int round_hole_winner(const Round *round)
{
    int best = 0;
    bool tie = false;
    for (int player = 1; player < round->players; player++) {
        int ahead = round_score(round, best).strokes - round_score(round, player).strokes;
        tie = ahead == 0 || (tie && ahead < 0);
        best = ahead > 0 ? player : best;
    }
    return tie ? -1 : best;
}

Text round_player_name(const Round *round, int player)
{
    return *round->seats[player] ? text_of("%s", round->seats[player])
                                 : text_of("Player %d", player + 1);
}

bool round_seat(Round *round, const char *names, Error *error)
{
    round->players = 0;
    for (const char *name = names + strspn(names, ", "); *name; name += strspn(name, ", ")) {
        size_t length = strcspn(name, ",");
        size_t kept = length;
        while (name[kept - 1] == ' ')
            kept--;
        if (round->players == MAX_PLAYERS)
            return error_set(error, "hot seat is for %d players at most", MAX_PLAYERS);
        if (kept >= SEAT_NAME_SIZE)
            return error_set(error, "a name may have %d bytes at most", SEAT_NAME_SIZE - 1);
        text_format(round->seats[round->players++], SEAT_NAME_SIZE, "%.*s", (int)kept, name);
        name += length;
    }
    return round->players > 1 ||
           error_set(error, "give two names or more, with commas between them");
}

void round_copy(Round *to, const Round *from)
{
    *to = *from;
    to->moves = NULL;
    to->scores = NULL;
    to->course = course_slice(&from->course, 0, from->course.count);
    round_replay(to, from->moves, from->move_count);
    if (to->hole < from->hole)
        round_next_hole(to);
}

void round_free(Round *round)
{
    course_free(&round->course);
    free(round->moves);
    free(round->scores);
    memset(round, 0, sizeof *round);
}
