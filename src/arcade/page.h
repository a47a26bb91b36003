/* One of a shared box's tables, of whichever kind. The screen, the text mode and the board command
 * all show these. */
#ifndef ARCADE_PAGE_H
#define ARCADE_PAGE_H

#include "arcade/league.h"

typedef struct {
    bool is_league;
    League league;
    Board board;
} Page;

/* Chooses an empty page by "[week|month|all] [YYYY-MM-DD]" or "box:NAME". Today is the usual day.
 */
bool page_parse(Page *page, const Profile *profile, const char *words, Error *error);
/* As for board_read. */
bool page_read(Page *page, const Profile *profile, const Runner *runner, Error *error);
void page_write(Buffer *out, const Page *page, bool json);
/* Empties it, and leaves it chosen. */
void page_free(Page *page);

#endif
