/* The DAILY leaderboard of a shared box. An entry is a round record, and nothing in it is believed:
 * each is flown again on that day's real course whenever the board is read. */
#ifndef ARCADE_BOARD_H
#define ARCADE_BOARD_H

#include "player/profile.h"
#include "solver/runner.h"

typedef struct {
    char player[PLAYER_NAME_SIZE];
    int par, strokes, points;
    uint8_t holes[GENERATED_HOLES], pars[GENERATED_HOLES]; /* the strokes of each, and its par */
    int rank;                                              /* from 1; equal scores share one */
} BoardEntry;

/* Best first. */
typedef struct {
    Day day;
    BoardEntry *entries;
    int count;

    Buffer refusals; /* a line for each file that did not hold up, and one that counts them */
} Board;

/* It only reads the profile, and may run on another thread. On failure the board is empty. */
bool board_load(Board *board, const Profile *profile, Day day, const Runner *runner, Error *error);
void board_free(Board *board);

/* The player's entry, or NULL. */
const BoardEntry *board_find(const Board *board, const char *player);

/* As a table, or a line of JSON an entry. */
void board_write(Buffer *out, const Board *board, bool json);

/* A rival's round, to watch, unless that day is locked. */
bool board_load_round(Profile *profile, Day day, const char *rival, Record *record, Error *error);

#endif
