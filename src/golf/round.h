/* A round of golf: a course, a row of rules, and a log of moves. All else follows from those, and
 * round_apply is the one place where a move is judged and made. Play, resuming, replays, verify
 * and watchers all come through it. */
#ifndef GOLF_ROUND_H
#define GOLF_ROUND_H

#include "golf/course.h"
#include "golf/move.h"
#include "golf/result.h"
#include "golf/rules.h"
#include "golf/score.h"

#define MAX_PLAYERS 4
#define SEAT_NAME_SIZE 33
#define MOST_SHOTS (COURSE_MAX_PAR + PICK_UP_OVER_PAR) /* that stand, by one player on one hole */

/* Help keeps a round out of the records. A round's `help_used` has bit N for help N. */
typedef enum { HELP_HINT, HELP_UNDO, HELP_EASY, HELP_COUNT } Help;

extern const char *const round_help_names[HELP_COUNT];

/* A shot that has been flown. */
typedef struct {
    Lie from;
    Shot shot;
    int hole, player;
    Score before;   /* the player's score on the hole, */
    PlanetSet paid; /* and the planets whose assist had been paid */
    bool taken_back;
    bool hinted; /* a retry took it back after a hint, so it is not offered again */
} Played;

/* One player's shots that stand on one hole, from the tee on. */
typedef struct {
    int count;
    Played shots[MOST_SHOTS];
} HoleShots;

/* Holes count from 0 within the round. It owns its course and its arrays. */
typedef struct {
    /* Set these, then call round_start. */
    CourseId course_id;
    RoundMode mode;
    int players;
    char seats[MAX_PLAYERS][SEAT_NAME_SIZE]; /* hot seat's names; any may be empty */
    int first;  /* how many holes of the whole course come before this round's first */
    int length; /* in holes; an endless round ends sooner */
    /* Holes may be missing or lack a par until they are due: see solver/prepare.h. */
    Course course;
    Day date;      /* on which it began */
    bool budgeted; /* it is a visitor's log being read, which stops at the limits of budget.h */

    Move *moves;
    int move_count;

    /* The rest follows from the moves. */
    unsigned help_used;
    int helped_hole; /* the last on which there was help */
    Played *shots;   /* in order, with those that were taken back */
    int shot_count;
    int64_t work;                 /* of flying them: the steps of each, times its hole's weight */
    Score (*scores)[MAX_PLAYERS]; /* up to the current hole */
    int hole, turn;
    CourseHole now; /* the current hole */
    Lie lies[MAX_PLAYERS];
    PlanetSet assisted[MAX_PLAYERS];
    struct {
        int spent, earned;
    } mulligans[MAX_PLAYERS];
    ShotResult last; /* of the last shot */
    bool hole_over, finished;
} Round;

typedef struct {
    int holes, par, strokes; /* of the holes that the player has finished */
    int points, assists;     /* with those of the hole under way */
} Totals;

static inline const Rules *round_rules(const Round *round)
{
    return &mode_rules[round->mode];
}

/* Goes to the first tee, forgetting any moves. If that hole is not ready, it stands before it: as
 * if a hole -1 were over. */
void round_start(Round *round);

bool round_hole_ready(const Round *round, int hole);

/* Goes on from a hole that is over. The next must be ready. */
void round_next_hole(Round *round);

/* Whether a move belongs to the hole after the one that is over. */
bool round_needs_next_hole(const Round *round, Move move);

/* Whether the rules allow a move as things stand. */
bool round_allows(const Round *round, Move move, Error *error);

/* Makes a move that is allowed, for the player whose turn it is, on the next hole if need be. */
bool round_apply(Round *round, Move move, Error *error);

/* Starts again and makes these moves. Returns how many it could, and says why it stopped. */
int round_replay(Round *round, const Move *moves, int count, Error *error);

/* For replays and watchers: the next move of `whole`, a later state of the same round. This round
 * is brought to the hole of that move. False if there is none. */
bool round_follow(Round *round, const Round *whole, Move *next);

/* Files and codes state their help apart from their moves, because older versions logged none. */
void round_add_help(Round *round, unsigned help_used, int hole);

/* Whether there has been help on the current hole, or beyond it. */
static inline bool round_hole_is_helped(const Round *round)
{
    return round->help_used && round->helped_hole >= round->hole;
}

/* Whether it is by one player, with no help, and not practice. */
bool round_is_fair(const Round *round);

static inline Lie round_lie(const Round *round)
{
    return round->lies[round->turn];
}

static inline Score round_score(const Round *round, int player)
{
    return round->scores[round->hole][player];
}

/* Whether an undo costs a mulligan. In practice it is free. */
static inline bool round_has_mulligans(const Round *round)
{
    return round->course.mulligans > 0 && !round_rules(round)->practice;
}

static inline int round_mulligans_left(const Round *round, int player)
{
    return round->course.mulligans + round->mulligans[player].earned -
           round->mulligans[player].spent;
}

/* Whether the last shot has earned one. */
static inline bool round_last_earned_mulligan(const Round *round)
{
    return round_has_mulligans(round) && result_is_bold_finish(&round->last.flight);
}

/* Whether nobody has a shot that stands on the current hole. */
bool round_is_at_tee(const Round *round);

/* The move that takes back the last shot. Where a retry is free and an undo is not allowed, a retry
 * does that for a shot from the tee. */
MoveKind round_take_back(const Round *round);

HoleShots round_hole_shots(const Round *round, int hole, int player);

/* A player's shots on this hole from one lie, oldest first, whether they stand, were lost or were
 * taken back. Returns how many there are in all; `tries` gets the latest `most` of them. */
int round_tries(const Round *round, int player, Lie lie, const Played **tries, int most);

/* The latest shot that the player whose turn it is has played on this hole from the present lie.
 * It was lost or taken back, and is the one to correct. NULL if there is none. */
const Played *round_last_try(const Round *round);

/* The number that a hole has in the whole course, from 1. */
static inline int round_number(const Round *round, int hole)
{
    return round->first + hole + 1;
}

/* The same as a player is shown it, which on the journey counts on through the Tours. */
int round_shown_number(const Round *round, int hole);

/* Whether it is practice of one hole out of a course. */
static inline bool round_is_one_hole(const Round *round)
{
    return round_rules(round)->practice && round->length == 1;
}

Totals round_totals(const Round *round, int player);

/* The player with the fewest strokes, then the most points; or -1 for a tie. */
int round_winner(const Round *round);

/* The same for the current hole alone, by strokes. */
int round_hole_winner(const Round *round);

/* "Player 2", unless that seat has a name. */
Text round_player_name(const Round *round, int player);

/* Seats a player for each name in a list with commas. */
bool round_seat(Round *round, const char *names, Error *error);

void round_copy(Round *to, const Round *from);
void round_free(Round *round);

#endif
