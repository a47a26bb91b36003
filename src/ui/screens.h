/* How each screen is opened. Each is put on top of the app's stack. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "player/game.h"
#include "ui/app.h"

void title_open(App *app);

/* The title's list of the other ways to play. */
void play_menu_open(App *app);
void play_menu_ask_for_seed(App *app);
void play_menu_play_random(App *app, RoundMode mode, int players);

/* For the screen on top; or closes it, if it is that screen. */
void help_toggle(App *app);

/* These two take over the game. */
void golf_open(App *app, Game *game);
void scorecard_open(App *app, Game *game);

/* Both open a round. The second says why not in a toast. */
bool golf_start(App *app, GameRequest request, Error *error);
void golf_request(App *app, GameRequest request);

/* If the round is finished, has its share text printed after quitting. */
void scorecard_leave_share(App *app, const Game *game);

/* The scorecard of a round in the history. */
void scorecard_review(App *app, const char *id);

/* The card of a round under way, which it borrows. */
void scorecard_peek(App *app, const Round *round);

/* It copies the round. */
void replay_open(App *app, const Round *round);

void picker_open(App *app);
void calendar_open(App *app);
void leaderboard_open(App *app, Day day);
void settings_screen_open(App *app);
void rebind_open(App *app);

/* The shot map from a lie, with its cursor on `aim`. It copies the hole. If `pick` is given, the
 * player can choose a shot, which it gets after the map has closed. */
void map_open(App *app, const Hole *hole, Lie from, Shot aim,
              void (*pick)(void *context, Shot shot), void *context);

/* The motion lab's front door: the sandbox and its games. */
void lab_menu_open(App *app);

/* Asks which file to edit, and opens the editor. */
void editor_ask_for_file(App *app);

extern const Keymap golf_keys, replay_keys, lab_keys, editor_keys, map_keys;

/* How to play, for the help. */
extern const char golf_about[];

#endif
