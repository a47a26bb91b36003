/* The golf screen's own state, shared by its three files: golf.c takes a round from shot to shot,
 * golf_input.c says what the keys do, and golf_menu.c is the Esc menu. */
#ifndef SCREENS_GOLF_GOLF_H
#define SCREENS_GOLF_GOLF_H

#include "generator/prepare.h"
#include "player/game.h"
#include "screens/golf/aimer.h"
#include "screens/golf/hud.h"
#include "term/task.h"
#include "ui/entry.h"

enum {
    GOLF_SHOOT = AIM_ACTIONS,
    GOLF_TYPE,
    GOLF_HINT,
    GOLF_UNDO,
    GOLF_MAP,
    GOLF_RETRY,
    GOLF_CARD,
    GOLF_MENU
};

typedef enum {
    GOLF_AIMING,
    GOLF_WATCHING,
    GOLF_HOLE_OVER,
    GOLF_LEAVING_HOLE /* as soon as the next is ready */
} GolfPhase;

typedef struct {
    Hole hole;
    Lie lie;
    Shot shot;
} HintJob;

typedef struct {
    Screen screen;
    Game *game;
    GolfPhase phase;
    HoleView view;
    Standing standing;
    Aimer aimer;
    Preview preview;
    bool saw_easy; /* the long preview has been shown for this shot */
    const char *warning;
    char message[sizeof(Error)];
    Ink message_ink;
    Entry entry;     /* the ':' prompt, while screen.typing */
    bool unreported; /* a shot has been played whose events have yet to go out */
    Micros shoot_at; /* a key that may turn out to be held takes effect then; 0 for none */
    Task *preparing, *hinting;
    HoleJob job;
    HintJob hint;
} Golf;

static inline Round *golf_round(const Golf *golf)
{
    return &golf->game->record.round;
}

/* After the aim has been changed from `old`. */
void golf_aimed(Golf *golf, Shot old);
void golf_aim_at(Golf *golf, Shot shot);

/* What the shooting key does in each phase: shoot, skip, or go on. */
void golf_proceed(Golf *golf);

void golf_hint(Golf *golf);
void golf_undo(Golf *golf);

/* After the round has changed in any way but by a shot. */
void golf_begin_turn(Golf *golf);

bool golf_input(Screen *screen, const Input *input, int action);
bool golf_can_retry(const Golf *golf);

/* Replaces the screen with a new round of its course. */
void golf_restart(Golf *golf, RoundMode mode, int hole);
void golf_menu_open(Golf *golf);

/* golf_hint, after a warning if it would cost a ranked round. */
void golf_ask_for_hint(Golf *golf);

#endif
