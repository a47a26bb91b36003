/* The golf screen, and those around it. golf.c takes a round from shot to shot, golf_input.c says
 * what the keys do, golf_paint.c draws it, golf_help.c asks the solver, and golf_menu.c is the Esc
 * menu and the ways into a round. */
#ifndef SCREENS_GOLF_GOLF_H
#define SCREENS_GOLF_GOLF_H

#include "player/game.h"
#include "screens/arcade/leaderboard.h"
#include "screens/golf/aimer.h"
#include "screens/golf/hint.h"
#include "screens/golf/hud.h"
#include "screens/golf/others_view.h"
#include "solver/prepare.h"
#include "ui/task.h"
#include "ui/text_prompt.h"

enum {
    GOLF_SHOOT = AIM_ACTIONS,
    GOLF_TYPE,
    GOLF_HINT,
    GOLF_UNDO,
    GOLF_MAP,
    GOLF_RETRY,
    GOLF_CARD,
    GOLF_MENU,
    GOLF_PULL
};

typedef enum {
    GOLF_AIMING,
    GOLF_WATCHING,
    GOLF_HOLE_OVER,
    GOLF_LEAVING_HOLE /* as soon as the next is ready */
} GolfPhase;

typedef struct {
    Screen screen;
    Game *game;
    const Round *round; /* the game's */
    GolfPhase phase;
    HoleView view;
    ShownScore score_shown;
    Aimer aimer;
    bool uses_mouse; /* and so is shown buttons */
    HudButtons buttons;
    Aim seen;
    char message[sizeof(Error)];
    Ink message_ink;
    bool message_hides_keys;
    TextPrompt prompt;  /* the ':' prompt, while screen.typing */
    bool events_due;    /* a shot has been played whose events have yet to go out */
    Micros guard_until; /* while a press may still be meant for what came before; 0 for none */
    bool chosen;        /* the player has moved the aim in this turn */
    bool offers_help;   /* a hint, or the best line of a hole that is over */
    bool has_gone_back; /* by an undo or a retry */
    bool begun, from_a_menu;
    bool has_no_hole; /* the first hole to show is still being made */
    Micros last_input;
    Micros shoot_at; /* a key that may turn out to be held takes effect then; 0 for none */
    Task *preparing;
    HoleJob job;
    Hint hint;
    OthersView others_view;
} Golf;

extern const Keymap golf_keys, replay_keys, map_keys;
extern const char golf_about[];

/* These two take over the game, and replace any round or scorecard that is open. */
void golf_open(App *app, Game *game);
void finale_open(App *app, Game *game);
/* All but the first say why not in a toast. */
bool golf_start(App *app, GameRequest request, Error *error);
void golf_request(App *app, GameRequest request);
void golf_play_daily(App *app, Day day);
void golf_meet_rival(App *app, BoardAction action, const Board *board, const char *rival);
/* The same holes from the start, and with `race` against the player's best. */
void golf_restart(App *app, const Game *game, bool race);

/* Has a finished round's result printed after quitting. */
void finale_leave_share(App *app, const Game *game, const Share *share);
/* The scorecard of a round in the history. */
void finale_review(App *app, const char *id);
/* The round whose finale is open, or NULL. */
const Round *finale_open_round(const App *app);
/* The card of the player's own round, with the friends who ride along; and that of a round which is
 * only being watched. These and the next borrow the round. */
void scorecard_open(App *app, const Round *round, const Match *match);
void scorecard_open_watched(App *app, const Round *round, const Match *match);
#define FRIEND_QUESTION "Your friend's name"
/* It keeps `shown` up to date, unless that is NULL. */
void friends_menu_open(App *app, const Round *round, OthersView *shown);
/* It copies the round. */
void replay_open(App *app, const Record *record);
/* Another player's round on a shared box: an entry on a board, or with a NULL board the round that
 * is being played, from its latest shot on. It first asks, if that would cost the watcher's rank.
 */
bool replay_open_rival(App *app, const Board *board, const char *player, Error *error);
/* A line on the hole at which the round stands, flown over the trails of the player's `own`. */
void replay_open_line(App *app, const Round *round, Solution line, const HoleShots *own);
/* The shot map from a lie, with its cursor on `aim`. It copies the hole. If `pick` is given, the
 * player can choose a shot, which it gets after the map has closed. */
void map_open(App *app, const Hole *hole, int climate, Lie from, Shot aim,
              void (*pick)(void *context, Shot shot), void *context);

/* A second tap of a key comes within this time, and so does the answer to something seen. */
#define GOLF_GUARD (450 * MILLISECOND)

/* Ends the time in which a press is taken for a double tap, and sends the ready event. */
void golf_end_guard(Golf *golf);
/* Whether the round had gone on in another window, which the screen now shows. */
bool golf_catch_up(Golf *golf);
/* After the aim has been changed from `old`. */
void golf_aimed(Golf *golf, Shot old);
void golf_aim_at(Golf *golf, Shot shot);

/* What the shooting key does in each phase: shoot, skip, or go on. */
void golf_proceed(Golf *golf);

/* The next step of the hint. */
void golf_hint(Golf *golf);
void golf_best_line(Golf *golf);
/* Shows either, if the solver has just found it. */
void golf_take_help(Golf *golf);

/* Whether a move was made. If not, the screen says why, or shows where the round now stands. */
bool golf_was_made(Golf *golf, MoveOutcome outcome, const Error *refusal);
/* Makes a game_plain_move, and returns the same. */
bool golf_make_move(Golf *golf, MoveKind kind);
/* Whether there is a miss that the player could take back now. */
bool golf_may_take_back(const Golf *golf);
/* An undo or a retry. */
void golf_go_back(Golf *golf, MoveKind kind);

/* After the round has changed in any way but by a shot. */
void golf_begin_turn(Golf *golf);
/* Shows what the game has to tell. */
void golf_tell_news(Golf *golf);
void golf_say(Golf *golf, Ink ink, const char *text);
void golf_update_score(Golf *golf, int player);

void golf_scene(Screen *screen, Surface *surface);
void golf_draw(Screen *screen, Surface *surface);
bool golf_input(Screen *screen, const Input *input, int action);

void golf_menu_open(Golf *golf);

#endif
