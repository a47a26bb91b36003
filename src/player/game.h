/* A round being played, with all that must happen around it: the order of a turn, its warnings,
 * saving at every shot, ranking, stars and records. Every front end plays through this. */
#ifndef PLAYER_GAME_H
#define PLAYER_GAME_H

#include "formats/settings.h"
#include "player/match.h"
#include "player/profile.h"
#include "solver/prepare.h"

/* With neither a course nor a draft, it asks for the ghost's course; and without a ghost either,
 * to continue the latest save. */
typedef struct {
    const char *course;  /* a COURSE argument */
    const Course *draft; /* holes to try out, of which nothing is stored */
    RoundMode mode;
    int players;        /* 0 is 1 */
    const char *names;  /* or NULL; hot seat's, with commas, which then say how many play */
    int hole;           /* from 1: the one to practise, where MODE_STARS begins, or a draft's */
    bool fresh;         /* even if there is a round to resume */
    bool testing;       /* the draft is the editor's, which waits behind the game */
    const char *ghost;  /* a record's file, a code, "best", or NULL */
    const char *rival;  /* or a name on the day's board */
    const char *record; /* a file for the finished round; borrowed for as long as the game */
    const Record *ghost_record; /* a ghost that has been loaded already, to copy; or NULL */
} GameRequest;

typedef struct Game Game;

typedef struct {
    bool saved; /* at every shot; a single hole of practice is not */
    bool resumed;
    bool testing;      /* as it was requested */
    int stars;         /* for the last hole finished, or -1 */
    bool new_best;     /* once finished */
    bool ranked;       /* it is, or as things stand will be, the DAILY round that counts */
    bool unkept;       /* it is finished, but could not be stored */
    const char *fault; /* why a round of a DAILY is not ranked, where that is known */
} GameStatus;

/* What the player may know of a shot before playing it. */
typedef struct {
    Preview preview;
    const char *warning; /* or NULL */
    bool futile;         /* it would go nowhere */
} Aim;

#define MOST_SHOTS (COURSE_MAX_PAR + PICK_UP_OVER_PAR) /* by one player on one hole */

typedef struct {
    Lie from;
    Shot shot;
} Played;

/* One player's shots on one hole, from the tee on. */
typedef struct {
    int count;
    Played shots[MOST_SHOTS];
} Try;

Try try_of(const Round *round, int hole, int player);

typedef enum { ASK_HINT, ASK_PRACTICE, ASK_RESTART } Ask;

/* For stars, from this hole of the journey on. */
GameRequest game_journey(int number);

/* NULL on failure. It does nothing slow, so the round may stand at a hole that is over, or before
 * the first, until game_advance. */
Game *game_open(Profile *profile, const GameRequest *request, Error *error);
/* A finished round from the history, to look at again. NULL on failure. */
Game *game_review(Profile *profile, const char *id, Error *error);
/* The same course again, perhaps in another mode, from hole `hole` of this round. On the Tour the
 * holes before it stay on the card. */
Game *game_again(const Game *game, RoundMode mode, int hole, Error *error);
void game_close(Game *game);

const Record *game_record(const Game *game);
const Round *game_round(const Game *game);
GameStatus game_status(const Game *game);
/* What the player has yet to hear, such as why the round is no longer ranked; or "". */
Text game_take_news(Game *game);
/* Whether the round has gone on in another window. If so, this game now stands where that does. */
bool game_catch_up(Game *game);
/* Whether help with this round is locked, as it is for the ranked round on a shared box. */
bool game_is_locked(const Game *game);

/* The dots that the settings ask for. The easy ones mark the round, so a ranked round gets them
 * only once the player has `chosen` an aim, and one whose help is locked never does. */
void game_aim(Game *game, const Settings *settings, Shot shot, bool chosen, Aim *aim);
/* Plays and saves; the round's `last` then tells how it went. False if the game had to catch up
 * instead. */
bool game_shoot(Game *game, const Settings *settings, Shot shot);
/* Whether the next hole needs work, which may be done on any thread and then delivered. */
bool game_next_job(const Game *game, HoleJob *job);
void game_deliver(Game *game, const HoleJob *job);
/* Goes on from a hole that is over. False if the next is not ready. */
bool game_advance(Game *game);
/* False only if the runner is cancelled. */
bool game_advance_now(Game *game, const Runner *runner);
/* What that work is, in words. */
Text game_work(const Game *game);

/* What the player would lose by it, and should hear first; or NULL. */
const char *game_cost(const Game *game, Ask ask);
/* Marks the round for a hint, unless hints are locked. Call game_catch_up before these two. */
bool game_take_hint(Game *game, Error *error);
bool game_undo(Game *game, Error *error);
/* Whether the solver's line on this hole may be shown. The hole must be over, so it marks nothing.
 */
bool game_may_see_line(const Game *game, Error *error);

/* The bots' scores, up to the hole that the player has last finished. */
const Match *game_match(Game *game);

/* After game_again on the same hole: the shot that was last played from this very lie, or NULL. */
const Played *game_tried(const Game *game);

/* Races a record's file or a code, or the player's best with "best"; or a copy of this record. */
bool game_add_ghost(Game *game, const char *ghost, Error *error);
bool game_race(Game *game, const Record *ghost, Error *error);
/* Whether the player has a best round of this course to race. */
bool game_has_best(const Game *game);
const Round *game_ghost(const Game *game); /* or NULL */
/* By how many strokes the player leads the ghost, over the holes that both have finished. */
int game_ghost_lead(const Game *game);
/* The ghost's shots on the current hole, and how many they are; 0 if it has not played it. */
int game_ghost_shots(const Game *game, Shot *shots, int room, Score *score);

#endif
