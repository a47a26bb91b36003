/* At the end of a hole: the trails of friends and of a shared box's players, and the player's
 * place. */
#ifndef SCREENS_GOLF_OTHERS_VIEW_H
#define SCREENS_GOLF_OTHERS_VIEW_H

#include "arcade/other_players.h"
#include "screens/golf/hole_view.h"
#include "ui/task.h"

/* Starts as {0}. */
typedef struct {
    Task *task;
    Profile profile; /* the task's own copy, for its paths */
    OtherPlayers others;
} OthersView;

/* If the round is one that has any. Under `instant` it only announces the player's place. */
void others_view_load(OthersView *others_view, App *app, const Round *round);
/* Call it when a task has ended. */
void others_view_take(OthersView *others_view, App *app);
void others_view_clear(OthersView *others_view);

/* The colour of one of Friends, wherever that friend is shown. */
Ink others_view_friend_ink(int friend);

bool others_view_is_shown(const OthersView *others_view);
/* The trails, for the scene; and the names, in the panel's place. */
void others_view_paint_trails(const OthersView *others_view, const HoleView *view);
void others_view_paint_names(const OthersView *others_view, const HoleView *view);

#endif
