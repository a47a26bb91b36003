/* A round of golf: a course, and the shots played on it. All else follows from flying those, and
 * round_play is the one place where that happens, for play and for records alike. */
#ifndef GOLF_ROUND_H
#define GOLF_ROUND_H

#include "golf/course.h"
#include "golf/result.h"
#include "golf/score.h"

#define MAX_PLAYERS 4
#define SEAT_NAME_SIZE 33
#define ENDLESS_OVER_PAR 10 /* ends an endless round */

typedef enum {
    MODE_ROUND,
    MODE_ENDLESS,
    MODE_PRACTICE, /* with undo, and for no record */
    MODE_STARS,    /* a Tour from a chosen hole on, for stars alone */
    MODE_COUNT
} RoundMode;

/* Help that keeps a round out of the records. A round's `marks` has bit N for mark N. */
typedef enum { HELP_HINT, HELP_UNDO, HELP_EASY, HELP_COUNT } Help;

extern const char *const round_mode_names[MODE_COUNT];
extern const char *const round_help_names[HELP_COUNT];

typedef struct {
    Shot shot;
    int hole, player;
} Move;

/* Holes count from 0 within the round. It owns its course and its arrays. */
typedef struct {
    /* Set these, then call round_start. */
    CourseId course_id;
    RoundMode mode;
    int players;
    char seats[MAX_PLAYERS][SEAT_NAME_SIZE]; /* hot seat's names; any may be empty */
    int first;  /* how many holes of the whole course come before this round's first */
    int length; /* in holes; an endless round ends sooner */
    Course
        course; /* holes may be missing or lack a par until they are due: see generator/prepare.h */
    Day date;   /* on which it began */
    unsigned help_used;
    int helped_hole; /* the last on which a mark was made */

    Move *moves;
    int move_count;
    Score (*scores)[MAX_PLAYERS]; /* up to the current hole */
    int hole, turn;
    CourseHole now; /* the current hole */
    Lie lies[MAX_PLAYERS];
    PlanetSet assisted[MAX_PLAYERS];
    struct {
        int shots; /* on this hole; the rest is of the latest */
        Lie from;
        Shot shot;
    } previous[MAX_PLAYERS];
    ShotResult last; /* of the last move */
    bool hole_over, finished;
} Round;

typedef struct {
    int holes, par, strokes; /* of the holes that the player has finished */
    int points, assists;     /* with those of the hole under way */
} Totals;

/* Goes to the first tee, forgetting any shots. If that hole is not ready, it stands before it: as
 * if a hole -1 were over. */
void round_start(Round *round);

/* Plays a shot for the player whose turn it is, on a hole that is not over. */
void round_play(Round *round, Shot shot);

/* Goes on from a hole that is over. The next must be ready. */
void round_next_hole(Round *round);

bool round_hole_ready(const Round *round, int hole);

/* Starts again and plays these shots. Returns how many it could: it stops at the end of the round,
 * and at a hole that is not ready. */
int round_replay(Round *round, const Move *moves, int count);

/* For a replay: the next shot of `whole`, with this round brought to its hole. False at the end. */
bool round_follow(Round *round, const Round *whole, Shot *next);
/* Takes back the last shot, if there is one. */
bool round_undo(Round *round);

void round_note_help(Round *round, Help help);

static inline Lie round_lie(const Round *round)
{
    return round->lies[round->turn];
}

static inline Score round_score(const Round *round, int player)
{
    return round->scores[round->hole][player];
}

/* The number that a hole has in the whole course, from 1. */
static inline int round_number(const Round *round, int hole)
{
    return round->first + hole + 1;
}

/* The same as a player is shown it: MODE_STARS counts on through the Tours. */
int round_shown_number(const Round *round, int hole);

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
