/* The scores that an account has already checked on one board, so that it need not fly the entries
 * and make the course again. A cache is believed only if its folder can be written by nobody but
 * the account that reads it, or root. It holds raw structs of this machine, and may be deleted at
 * any time. */
#ifndef ARCADE_BOARD_CACHE_H
#define ARCADE_BOARD_CACHE_H

#include "arcade/board.h"

#define BOARD_CACHE_GENERATORS 8

/* Starts as {0}, and owns its entries. */
typedef struct {
    uint64_t stamp; /* of the board's folder when it held just these entries; or 0 */
    /* The real course's hash by each generator, or 0 if it is not known yet. */
    uint64_t real[BOARD_CACHE_GENERATORS];
    BoardEntry *entries; /* best first */
    int count;
} BoardCache;

/* The file_stamp of a board's folder, or 0 if there is none to rely on. Two changes within one tick
 * of the clock can leave the same stamp, so it is also 0 just after a change. */
uint64_t board_cache_stamp(const char *folder);

/* Loads this account's cache or root's, and prefers one that has this stamp. `name` is the name of
 * the board's folder. If neither can be believed, the cache is empty. */
void board_cache_load(BoardCache *cache, const Profile *profile, const char *name, uint64_t stamp);
/* Orders the entries for board_cache_find, which gives the one with a stamp, or NULL. */
void board_cache_sort(BoardCache *cache);
const BoardEntry *board_cache_find(const BoardCache *cache, uint64_t stamp);
/* Lets one session at a time check entries, so that the others find the work done. A crowd that did
 * it side by side would bring the box to a halt. If the runner cannot be cancelled, the player's
 * keys are waiting too, so after a moment the result is BOARD_CACHE_BUSY: the caller must then make
 * do with the cache as it is. Pass any result to profile_unlock. */
#define BOARD_CACHE_BUSY (-2)
int board_cache_lock(const Profile *profile, const Runner *runner);
/* A failure is not reported, since it only means that the work is done again. */
void board_cache_store(const BoardCache *cache, const Profile *profile, const char *name);

#endif
