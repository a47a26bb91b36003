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
    int over; /* strokes over par in all those rounds */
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
/* Fills the table. Like board_read it may run on another thread, and leaves it empty on failure. */
bool league_read(League *league, const Profile *profile, const Runner *runner, Error *error);
void league_free(League *league);

/* The earliest day that has a board, or else today. */
Day league_first_day(const Profile *profile);
int league_credits(const BoardEntry *entry);
const LeagueRow *league_find(const League *league, const char *player);
Text league_title(const League *league);
/* The mean score to par of a round, such as "+1.5". */
Text league_average(const LeagueRow *row);
/* Appends it as a table, or as one line of JSON for each player. */
void league_write(Buffer *out, const League *league, bool json);

#endif
