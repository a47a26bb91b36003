/* Puts the controller's question to the player, with "no" chosen. */
#ifndef SCREENS_GOLF_QUESTION_H
#define SCREENS_GOLF_QUESTION_H

#include "player/game.h"
#include "ui/app.h"

/* It is called exactly once, also when the dialog is closed by Esc or by quitting, so that it can
 * free its context. */
typedef void QuestionAnswered(App *app, void *context, bool yes);

/* If `play_mine` is given, "no" goes on to call it, so that the player's own round can be opened.
 */
void question_open(App *app, const Question *question, QuestionAnswered *answered, void *context,
                   void (*play_mine)(App *app, Day day));

#endif
