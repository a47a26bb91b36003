/* The title, and the menus that lead from it to a round. */
#ifndef SCREENS_MENUS_MENUS_H
#define SCREENS_MENUS_MENUS_H

#include "player/progress.h"
#include "ui/app.h"

/* Every keymap in the program, ended by NULL. */
extern const Keymap *const title_keymaps[];

void title_open(App *app);
/* The title's list of the other ways to play. */
void play_menu_open(App *app);
/* Asks for a word or a code; the second, when a paste has begun with this input. */
void play_menu_ask_for_seed(App *app);
void play_menu_take_paste(App *app, const Input *first);
/* Offers to play, race or watch the code in a message. */
bool offer_open(App *app, const char *message, Error *error);
void picker_open(App *app);
void calendar_open(App *app);
/* The last weeks, under a row of the days' names. */
void calendar_paint_weeks(const Progress *progress, Surface *surface, Rect area);
void stats_screen_open(App *app);

#endif
