/* A shared box's tables, news and players, in the text mode and for the board command. */
#ifndef TEXT_ARCADE_H
#define TEXT_ARCADE_H

#include "arcade/page.h"
#include "text/console.h"

/* Appends the table that the words choose, as for page_parse, and leaves `page` chosen but empty.
 * What was refused goes to the player's notices. */
bool arcade_write_page(Buffer *out, Profile *profile, const char *words, bool json, BoardPage *page,
                       Error *error);

/* What goes under the title: the box's own courses, the news, and who is on. */
void arcade_greet(Console *console);
void arcade_write_online(Console *console);

/* Finds a name, in any letter case, on the board that was chosen, which then knows its course. */
bool arcade_find_rival(const Console *console, Board *chosen, const char *typed, Text *name,
                       Error *error);
/* A rival's entry on that board; or else, if the rival is on, the round as it is played. */
bool arcade_watch(Console *console, Board *chosen, const char *typed, Error *error);

/* The player's place, if the round stands at the end of a hole that others have played. */
void arcade_tell_place(Console *console, const Round *round);

#endif
