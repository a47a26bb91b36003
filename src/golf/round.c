#include "golf/round.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "golf/budget.h"
#include "golf/tour.h"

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
    round->turn =
        hole % round->players; /* the later players see more, so they take turns at that */
    round->hole_over = round->finished = false;
    for (int player = 0; player < round->players; player++) {
        round->lies[player] = lie_tee(&round->now.layout);
        round->assisted[player] = 0;
    }
}

static void free_arrays(Round *round)
{
    free(round->moves);
    free(round->shots);
    free(round->scores);
}

void round_start(Round *round)
{
    free_arrays(round);
    round->moves = NULL;
    round->shots = NULL;
    round->scores = NULL;
    round->move_count = round->shot_count = round->helped_hole = 0;
    round->help_used = 0;
    round->work = 0;
    memset(round->mulligans, 0, sizeof round->mulligans);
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
    if (round_rules(round)->ends_over_par) {
        Totals totals = round_totals(round, 0);
        round->finished |= totals.strokes - totals.par >= round_rules(round)->ends_over_par;
    }
}

/* A wait takes steps only for a comet that an orbiting planet might pick up. */
static int64_t work_of(const ShotResult *result, const Hole *hole)
{
    int waited = result->flight.from.planet == NO_BODY ? result->shot.wait : 0;
    return result->flight.steps * hole_weight(hole) + waited * hole->planet_count;
}

static void shoot(Round *round, Shot shot)
{
    int player = round->turn;
    round->shots = mem_grow(round->shots, round->shot_count, sizeof *round->shots);
    round->shots[round->shot_count++] = (Played){round->lies[player],
                                                 shot,
                                                 round->hole,
                                                 player,
                                                 round_score(round, player),
                                                 .paid = round->assisted[player]};
    result_fly(&round->last, &round->now.layout, round->lies[player], shot,
               round->assisted[player]);
    round->lies[player] = flight_lie(&round->last.flight);
    round->work += work_of(&round->last, &round->now.layout);
    score_shot(round);
    round->mulligans[player].earned += round_last_earned_mulligan(round);
    pass_turn(round);
}

/* The index of the latest shot that has not been taken back, or -1. */
static int last_standing(const Round *round)
{
    int index = round->shot_count - 1;
    while (index >= 0 && round->shots[index].taken_back)
        index--;
    return index;
}

/* The index after which there is no shot that stands on a hole before this one. */
static int first_shot_of(const Round *round, int hole)
{
    int index = round->shot_count;
    while (index > 0 &&
           (round->shots[index - 1].taken_back || round->shots[index - 1].hole >= hole))
        index--;
    return index;
}

/* If the shot ended an earlier hole, the other players have finished that one, so only the
 * shooter's lie matters. */
static void undo(Round *round)
{
    Played *played = &round->shots[last_standing(round)];
    played->taken_back = true; /* NOLINT(clang-analyzer-core.NullDereference): see round_allows */
    round->hole = played->hole;
    round->turn = played->player;
    round->hole_over = false;
    course_get(&round->course, round->hole, &round->now);
    round->scores[round->hole][round->turn] = played->before;
    round->lies[round->turn] = played->from;
    round->assisted[round->turn] = played->paid;
    if (round_has_mulligans(round))
        round->mulligans[round->turn].spent++;
    else
        round_add_help(round, 1u << HELP_UNDO, round->hole);
}

/* The new try is free of the help that the last one had. */
static void retry(Round *round)
{
    bool hinted = round_hole_is_helped(round) && round->help_used >> HELP_HINT & 1;
    for (int i = first_shot_of(round, round->hole); i < round->shot_count; i++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): i is never negative */
        round->shots[i].taken_back = true;
        round->shots[i].hinted |= hinted;
    }
    round->helped_hole = int_clamp(round->hole - 1, 0, round->helped_hole);
    if (round->hole == 0)
        round->help_used = 0;
    tee_off(round, round->hole);
}

/* A shot that has ended a player's hole stands, because other players' trails are shown then. */
static bool may_undo(const Round *round, Error *error)
{
    if (!round_has_mulligans(round) && !round_rules(round)->practice)
        return error_set(
            error, round_rules(round)->retry
                       ? "only a shot from the tee can be taken back, but you can retry the hole"
                       : "undo is for practice, and for a course with mulligans");
    int last = last_standing(round);
    if (last < 0)
        return error_set(error, "there is no shot to take back");
    const Played *played = &round->shots[last];
    if (round_rules(round)->practice)
        return true;
    if (round->scores[played->hole][played->player].done)
        return error_set(error, "the last shot has ended a hole, so it stands");
    if (round->players > 1 && last < round->shot_count - 1)
        return error_set(error, "a mulligan takes back only the shot that has just been played");
    return round_mulligans_left(round, played->player) > 0 ||
           error_set(error, "no mulligans are left");
}

bool round_needs_next_hole(const Round *round, Move move)
{
    bool goes_back =
        move.kind == MOVE_UNDO || (move.kind == MOVE_RETRY && move.number == round->hole + 1);
    return round->hole_over && !goes_back;
}

bool round_allows(const Round *round, Move move, Error *error)
{
    bool next = round_needs_next_hole(round, move);
    if (round->finished && (next || move.kind == MOVE_UNDO))
        return error_set(error, "the round is over");
    if (round->budgeted && !budget_allows_move(round, error))
        return false;
    if (next && !round_hole_ready(round, round->hole + 1))
        return error_set(error, "hole %d is missing, or has no par",
                         round_number(round, round->hole + 1));
    switch (move.kind) {
    case MOVE_UNDO:
        return may_undo(round, error);
    case MOVE_RETRY:
        if (!round_rules(round)->retry)
            return error_set(error, "every hole of this round counts, so none can be retried");
        return move.number == round->hole + next + 1 ||
               error_set(error, "only the hole being played can be retried");
    case MOVE_SHOT:
    case MOVE_HINT:
    case MOVE_EASY:
    case MOVE_KINDS:
        break;
    }
    return true;
}

bool round_apply(Round *round, Move move, Error *error)
{
    if (!round_allows(round, move, error))
        return false;
    if (round_needs_next_hole(round, move))
        round_next_hole(round);
    round->moves = mem_grow(round->moves, round->move_count, sizeof *round->moves);
    round->moves[round->move_count++] = move;
    switch (move.kind) {
    case MOVE_SHOT:
        shoot(round, move.shot);
        break;
    case MOVE_UNDO:
        undo(round);
        break;
    case MOVE_RETRY:
        retry(round);
        break;
    case MOVE_HINT:
    case MOVE_EASY:
        round_add_help(round, 1u << (move.kind == MOVE_HINT ? HELP_HINT : HELP_EASY), round->hole);
        break;
    case MOVE_KINDS:
        break;
    }
    return true;
}

int round_replay(Round *round, const Move *moves, int count, Error *error)
{
    int made = 0;
    round_start(round);
    while (made < count && round_apply(round, moves[made], error))
        made++;
    return made;
}

bool round_follow(Round *round, const Round *whole, Move *next)
{
    if (round->move_count >= whole->move_count)
        return false;
    *next = whole->moves[round->move_count];
    int hole = round->hole + 1;
    if (!round_hole_ready(round, hole) && round_hole_ready(whole, hole)) {
        CourseHole made;
        course_get(&whole->course, hole, &made);
        course_put(&round->course, hole, &made);
    }
    if (!round_allows(round, *next, &(Error){""}))
        return false;
    if (round_needs_next_hole(round, *next))
        round_next_hole(round);
    return true;
}

void round_add_help(Round *round, unsigned help_used, int hole)
{
    round->help_used |= help_used;
    round->helped_hole = int_max(round->helped_hole, hole);
}

bool round_is_fair(const Round *round)
{
    return round->players == 1 && !round->help_used && !round_rules(round)->practice;
}

bool round_is_at_tee(const Round *round)
{
    int last = last_standing(round);
    return last < 0 || round->shots[last].hole != round->hole;
}

HoleShots round_hole_shots(const Round *round, int hole, int player)
{
    HoleShots found = {0};
    for (int i = first_shot_of(round, hole); i < round->shot_count; i++) {
        const Played *played = &round->shots[i];
        if (played->hole == hole && played->player == player && !played->taken_back)
            found.shots[found.count++] = *played;
    }
    return found;
}

MoveKind round_take_back(const Round *round)
{
    bool has_undo = round_rules(round)->practice || round_has_mulligans(round);
    return !has_undo && round_rules(round)->retry &&
                   round_hole_shots(round, round->hole, 0).count == 1
               ? MOVE_RETRY
               : MOVE_UNDO;
}

int round_tries(const Round *round, int player, Lie lie, const Played **tries, int most)
{
    int count = 0;
    for (int i = first_shot_of(round, round->hole); i < round->shot_count; i++) {
        const Played *played = &round->shots[i];
        if (played->hole != round->hole || played->player != player || played->hinted ||
            !lie_equal(played->from, lie))
            continue;
        for (int kept = 1; count >= most && kept < most; kept++)
            tries[kept - 1] = tries[kept];
        tries[int_min(count++, most - 1)] = played;
    }
    return count;
}

const Played *round_last_try(const Round *round)
{
    const Played *last = NULL;
    round_tries(round, round->turn, round_lie(round), &last, 1);
    return last;
}

int round_shown_number(const Round *round, int hole)
{
    const Tour *tour = round_rules(round)->journey ? tour_find(round->course_id.name) : NULL;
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

/* The copy has the room that mem_grow would have given it. */
static void *copy_array(const void *array, int count, size_t size)
{
    return count ? memcpy(mem_zeroed(2 * (size_t)count, size), array, (size_t)count * size) : NULL;
}

void round_copy(Round *to, const Round *from)
{
    *to = *from;
    to->course = course_slice(&from->course, 0, from->course.count);
    to->moves = copy_array(from->moves, from->move_count, sizeof *from->moves);
    to->shots = copy_array(from->shots, from->shot_count, sizeof *from->shots);
    to->scores = copy_array(from->scores, from->hole + 1, sizeof *from->scores);
}

void round_free(Round *round)
{
    course_free(&round->course);
    free_arrays(round);
    memset(round, 0, sizeof *round);
}
