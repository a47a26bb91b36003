/* The tables that add up a shared box's DAILY boards over a week, a month or all time. Players are
 * ranked by credits, as in golf's Stableford: a hole earns 2 for par, one more for each stroke
 * under, 1 for a bogey, and nothing for worse. So a bad day never costs more than a missed one. */
#ifndef ARCADE_LEAGUE_H
#define ARCADE_LEAGUE_H

#include "arcade/board.h"

typedef enum { SPAN_WEEK, SPAN_MONTH, SPAN_ALL, SPAN_COUNT } Span;

extern const char *const league_span_names[SPAN_COUNT];

typedef struct {
    char player[PLAYER_NAME_SIZE];
    int rank; /* from 1; equal credits share one */
    int credits, rounds, wins, aces;
    int over; /* par, in all those rounds */
} LeagueRow;

/* It owns its rows, which are best first. */
typedef struct {
    Span span;
    Day first, last;
    LeagueRow *rows;
    int count;
} League;

/* An empty table for the span that holds this day. A week begins on Monday. */
League league_around(Span span, Day day);
/* As for board_read. */
bool league_read(League *league, const Profile *profile, const Runner *runner, Error *error);
void league_free(League *league);

/* The earliest day that has a board, or else today. */
Day league_first_day(const Profile *profile);
int league_credits(const BoardEntry *entry);
const LeagueRow *league_find(const League *league, const char *player);
Text league_title(const League *league);
/* To par, in a round. */
Text league_average(const LeagueRow *row);
/* As a table, or a line of JSON a player. */
void league_write(Buffer *out, const League *league, bool json);

#endif
