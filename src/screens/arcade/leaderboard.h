/* A shared box's tables, its own courses, and who is on it now: one screen, with a tab for each. */
#ifndef SCREENS_ARCADE_LEADERBOARD_H
#define SCREENS_ARCADE_LEADERBOARD_H

#include "arcade/board.h"
#include "ui/app.h"

typedef enum { TAB_DAY, TAB_WEEK, TAB_MONTH, TAB_ALL, TAB_COURSES, TAB_ONLINE, TAB_COUNT } Tab;

typedef enum {
    MEET_WATCH, /* a rival's entry on a board */
    MEET_RACE,
    MEET_PLAY, /* the board's course, with no rival */
    MEET_LIVE  /* a rival's round under way, with no board */
} Meeting;

typedef void Meet(App *app, Meeting meeting, const Board *board, const char *rival);

extern const Keymap leaderboard_keys;

/* At the board of a DAILY, or of one of the box's courses. */
void leaderboard_open(App *app, const CourseId *course, Meet *meet);
void leaderboard_open_at(App *app, Tab tab, Meet *meet);

#endif
