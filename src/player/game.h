/* The controller. A game is a round being played, with all that must happen around its moves:
 * whether one may be made here and now, saving, ranking, stars and records. The screen and the text
 * mode both play through this, and hold no rules of their own. */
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
    int hole;           /* from 1: the one to practise, where the journey begins, or a draft's */
    bool fresh;         /* even if there is a round to resume */
    bool agreed;        /* to lose a rank by it, as an option on the command line does */
    bool testing;       /* the draft is the editor's, which waits behind the game */
    const char *ghost;  /* a record's file, a code, "best", or NULL */
    const char *rival;  /* or a name on the day's board */
    const char *record; /* a file for the finished round; borrowed for as long as the game */
    const Record *ghost_record; /* a ghost that has been loaded already, to copy; or NULL */
} GameRequest;

typedef struct Game Game;

typedef struct {
    bool saved; /* at every move; a single hole of practice is not */
    bool resumed;
    bool testing;             /* as it was requested */
    int stars;                /* for the last hole finished, or -1 */
    bool new_best;            /* once finished */
    bool ranked;              /* it is, or as things stand will be, the DAILY round that counts */
    bool not_stored;          /* it should have been saved, but the last try failed */
    const char *why_unranked; /* for a round of a DAILY, where that is known */
} GameStatus;

/* What the player may know of a shot before playing it. */
typedef struct {
    Preview preview;
    const char *warning; /* or NULL */
    bool futile;         /* it would go nowhere */
} Aim;

typedef enum {
    MOVE_MADE,
    MOVE_REFUSED,    /* for the reason in the error */
    MOVE_QUESTIONED, /* it was not made, and game_question says what it would cost */
    MOVE_OVERTAKEN   /* the round had gone on in another window, and the game now stands there */
} MoveOutcome;

typedef enum {
    RISK_HINT,
    RISK_EASY,
    RISK_RESTART,
    RISK_PLAY,
    RISK_RACE,
    RISK_WATCH,
    RISK_UNSAVED
} Risk;

/* What the player must say yes to before something is lost. */
typedef struct {
    Risk risk;
    Day day;         /* whose rank is at stake, or NO_DAY */
    const char *yes; /* that answer in words, for a menu */
    Text cost;       /* a sentence; empty if there is nothing to ask */
} Question;

/* The one gate before a rank is lost. Whatever would unrank a DAILY that is under way or yet to be
 * played asks here first. Only after a yes may it call ranking_give_up, or make a move. */
Question game_gate(Profile *profile, Day day, Risk risk);

/* For stars, from this hole of the journey on. */
GameRequest game_journey(int number);
/* A race against the round in a pasted code. It borrows both. */
GameRequest game_race_code(const Record *record, const char *message);

/* NULL on failure. It does nothing slow, so the round may stand at a hole that is over, or before
 * the first, until game_advance. */
Game *game_open(Profile *profile, const GameRequest *request, Error *error);
/* A finished round from the history, to look at again. NULL on failure. */
Game *game_review(Profile *profile, const char *id, Error *error);
/* A new game of the same holes from the start; and one to practise the current hole alone. */
Game *game_restart(const Game *game, Error *error);
Game *game_practise_hole(const Game *game, Error *error);
void game_close(Game *game);

Profile *game_profile(const Game *game);
const Record *game_record(const Game *game);
const Round *game_round(const Game *game);
GameStatus game_status(const Game *game);
/* A word or two on how the round counts, such as "Practice" or "Unranked"; may be empty. */
const char *game_label(const Game *game);
/* What the player has yet to hear, such as why the round is no longer ranked; or "". */
Text game_take_news(Game *game);
/* Whether the round has gone on in another window. If so, this game now stands where that does. */
bool game_catch_up(Game *game);
/* Whether help with this round is locked, as it is for the ranked round on a shared box. */
bool game_is_locked(const Game *game);
/* Whether a hint, the best line or the easy preview may be had. */
bool game_gives_help(const Game *game, Error *error);

/* A move of a kind that needs nothing more said: an undo, a hint, or a retry of the current hole.
 */
Move game_plain_move(const Game *game, MoveKind kind);
bool game_allows(const Game *game, Move move, Error *error);
/* Judges a move, makes it and saves the round. After a shot, the round's `last` tells how it went.
 */
MoveOutcome game_move(Game *game, Move move, Error *error);
/* The same for a shot, which also counts as help if it was aimed with the easy preview. */
MoveOutcome game_shoot(Game *game, const Settings *settings, Shot shot, Error *error);

/* The dots that the settings ask for. The easy ones are help, so a round whose help is locked never
 * gets them. A ranked round gets them only once the player has `chosen` an aim and has said yes,
 * and so this may raise a question. */
void game_aim(Game *game, const Settings *settings, Shot shot, bool chosen, Aim *aim);
/* Whether to hold back a shot that was aimed by hand, because it looks like a slip. A futile one is
 * never played. In a ranked round, one that the dots show lost is played at the second asking. */
bool game_holds_back(Game *game, Shot shot, const Aim *aim, Error *why);
/* Whether this shot has just been held back once, so that a quick second press is meant. */
bool game_has_warned_of(const Game *game, Shot shot);

/* Whether the next hole needs work, which may be done on any thread and then delivered. */
bool game_next_job(const Game *game, HoleJob *job);
void game_deliver(Game *game, const HoleJob *job);
/* Goes on from a hole that is over. False if the next is not ready. */
bool game_advance(Game *game);
/* False only if the runner is cancelled. */
bool game_advance_now(Game *game, const Runner *runner);
/* What that work is, in words. */
Text game_work(const Game *game);

/* What must be answered before this game is shown, or before a move is made again; or NULL. After a
 * no to a game that has only just been opened, close it. */
const Question *game_question(const Game *game);
void game_answer(Game *game, bool yes);

/* Whether the solver's line may be shown. The hole must be over, so it is no help. */
bool game_may_see_line(const Game *game, Error *error);
/* Opens the way to the shot map: freely once the hole is over, and in practice as a hint. */
MoveOutcome game_see_map(Game *game, Error *error);

/* The bots' scores, up to the hole that the player has last finished. */
const Match *game_match(Game *game);

/* Races a record's file or a code, or the player's best with "best"; or a copy of this record. */
bool game_add_ghost(Game *game, const char *ghost, Error *error);
bool game_race(Game *game, const Record *ghost, Error *error);
/* Whether the player has a best round of this course to race. */
bool game_has_best(const Game *game);
const Round *game_ghost(const Game *game); /* or NULL */
/* By how many strokes the player leads the ghost, over the holes that both have finished. */
int game_ghost_lead(const Game *game);
/* The ghost's shots on the current hole, with its strokes; none if it has not played there. */
HoleShots game_ghost_shots(const Game *game, int *strokes);

#endif
