/* Paints the rows of the leaderboard's tables. A NULL entry or row paints the heading. */
#ifndef SCREENS_ARCADE_TABLES_H
#define SCREENS_ARCADE_TABLES_H

#include "arcade/league.h"
#include "draw/text.h"

#define TABLES_COLUMNS 72 /* with which every column shows */

/* `own` is the name of the player who is looking. */
void tables_paint_entry(Writer line, const Board *board, const BoardEntry *entry, const char *own);
void tables_paint_league(Writer line, const League *league, const LeagueRow *row, const char *own);

#endif
