/* A finished round in words, to paste to friends. */
#ifndef PLAYER_SHARE_H
#define PLAYER_SHARE_H

#include "player/friends.h"
#include "player/game.h"

#define SHARE_ADDRESS_SIZE 101

/* A round with its honours, which its record does not hold. */
typedef struct {
    const Record *record; /* borrowed */
    Medal medal;
    int streak;       /* as of that round; 0 unless it is ranked */
    int place, field; /* on a shared box's board, and how many are on it; 0 for no place */
    Friends friends;
    char address[SHARE_ADDRESS_SIZE]; /* at which others can play on that box; or empty */
} Share;

typedef enum { SHARE_PLAIN, SHARE_EMOJI } ShareForm;

Share share_of(Game *game);

/* 1 for the DAILY of 2026-12-25; 0 for an earlier one, and for any other course. */
int share_daily_number(const Round *round);

/* How many the player has spent, such as "2 mulligans"; or "" if the course has none. */
Text share_mulligans(const Round *round, int player);

/* A few lines that tell how each hole went, and nothing of the way in. Scripts may read them, so
 * the plain form only ever grows at its end, and the other keeps its heading and its totals. */
void share_write(Buffer *out, const Share *share, ShareForm form);

/* One line with the round's code, which does hold the way in. It is a command that races the
 * round, or replays one of hot seat. False, with nothing written, for a round too long for a code.
 */
bool share_write_challenge(Buffer *out, const Record *record);

/* Why the round sets no record, such as "hint, undo"; or nothing. */
void share_write_help(Buffer *out, const Record *record);
/* The same, and "unranked" for a course file that has a DAILY's name. */
void share_write_caveats(Buffer *out, const Record *record);

#endif
