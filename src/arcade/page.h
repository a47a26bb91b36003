/* One of a shared box's tables, of whichever kind. The screen, the text mode and the board command
 * all show these. */
#ifndef ARCADE_PAGE_H
#define ARCADE_PAGE_H

#include "arcade/league.h"

typedef struct {
    bool is_league;
    League league;
    Board board;
} BoardPage;

/* Chooses a page by "[week|month|all] [YYYY-MM-DD]" or "box:NAME", without reading it. The default
 * day is today. */
bool page_parse(BoardPage *page, const Profile *profile, const char *words, Error *error);
/* Fills the page, as board_read does. A board's refusals end with a line that counts them. */
bool page_read(BoardPage *page, const Profile *profile, const Runner *runner, Error *error);
void page_write(Buffer *out, const BoardPage *page, bool json);
/* Frees the rows. The page stays chosen, and can be read again. */
void page_free(BoardPage *page);

#endif
