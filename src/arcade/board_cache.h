/* What an account has already proved about one board, so that it need not fly the entries and make
 * the course again. A cache is believed only from a folder that nobody can write but the account
 * that reads it, or root. It is this machine's own bytes, and may be deleted at any time. */
#ifndef ARCADE_BOARD_CACHE_H
#define ARCADE_BOARD_CACHE_H

#include "arcade/board.h"

#define BOARD_CACHE_GENERATORS 8

/* Starts as {0}, and owns its entries. */
typedef struct {
    uint64_t stamp; /* of the board's folder, with just these entries; or 0 */
    uint64_t
        real[BOARD_CACHE_GENERATORS]; /* the course's hash by each generator; 0 if not yet known */
    BoardEntry *entries;              /* best first */
    int count;
} BoardCache;

/* The file_stamp of a board's folder; 0 if it cannot be had. A clock's tick may hold two changes,
 * so it is also 0 until the last is a moment old. */
uint64_t board_cache_stamp(const char *folder);

/* `name` is that of the board's folder. One with this stamp is preferred. With none to be believed,
 * it is empty. */
void board_cache_load(BoardCache *cache, const Profile *profile, const char *name, uint64_t stamp);
/* Lets one session at a time do the proving, so that the others find it done. It does not wait for
 * long, and is given back to profile_unlock. */
int board_cache_take_turn(const Profile *profile);
/* A failure costs only time, and is not told. */
void board_cache_store(const BoardCache *cache, const Profile *profile, const char *name);

#endif
