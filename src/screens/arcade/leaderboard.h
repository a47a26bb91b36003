/* A day's leaderboard on a shared box. */
#ifndef SCREENS_ARCADE_LEADERBOARD_H
#define SCREENS_ARCADE_LEADERBOARD_H

#include "ui/app.h"

/* Called when the player has chosen to watch a rival's round, or to race it. */
typedef void MeetRival(App *app, Day day, const char *rival, bool race);

void leaderboard_open(App *app, Day day, MeetRival *meet);

#endif
