/* A shared box's tables, its own courses, and who is on it now: one screen, with a tab for each. */
#ifndef SCREENS_ARCADE_LEADERBOARD_H
#define SCREENS_ARCADE_LEADERBOARD_H

#include "arcade/board.h"
#include "ui/app.h"

typedef enum { TAB_DAY, TAB_WEEK, TAB_MONTH, TAB_ALL, TAB_COURSES, TAB_ONLINE, TAB_COUNT } Tab;

typedef enum {
    BOARD_WATCH, /* a rival's entry on a board */
    BOARD_RACE,
    BOARD_PLAY,      /* the board's course, with no rival */
    BOARD_WATCH_LIVE /* a rival's round under way, with no board */
} BoardAction;

/* Carries out what the player chose. The caller supplies it, because the golf screens come after
 * this folder in the order of includes. */
typedef void BoardHandler(App *app, BoardAction action, const Board *board, const char *rival);

extern const Keymap leaderboard_keys;

/* Opens the screen at the board of a DAILY, or of one of the box's courses. */
void leaderboard_open(App *app, const CourseId *course, BoardHandler *handler);
void leaderboard_open_at(App *app, Tab tab, BoardHandler *handler);

#endif
