#include "screens/arcade/tables.h"

#include <string.h>

#define HOLE_COLUMNS 3
#define SCORE_COLUMNS 15
#define MULLIGAN_COLUMNS 5
#define CREDITS_COLUMNS 15
#define DETAIL_COLUMNS 21
#define ROOMY_COLUMNS 60

/* The parts of a row. Where there is no room for the details, their part is empty. */
typedef struct {
    Writer name, details, score;
} Row;

static Row split_row(Writer line, int details, int score)
{
    Row row = {line, line, line};
    row.score.column = row.details.end = line.end - score;
    row.details.column = row.name.end =
        row.details.end - (line.end - line.column >= ROOMY_COLUMNS) * details;
    return row;
}

static void paint_name(Writer writer, int rank, int count, const char *player, const char *own)
{
    static const char you[] = " (you)";
    bool is_own = strcmp(player, own) == 0;
    text_printf(&writer, rank == 1 ? INK_ACCENT : INK_DIM, "%*d ", snprintf(NULL, 0, "%d", count),
                rank);
    Writer name = writer;
    name.end -= is_own * text_width(you);
    text_write(&name, is_own ? INK_BRIGHT : INK_TEXT, player);
    writer.column = name.column;
    text_write(&writer, INK_INFO, is_own ? you : "");
}

void tables_paint_entry(Writer line, const Board *board, const BoardEntry *entry, const char *own)
{
    const BoardEntry *first = board->entries;
    int holes = first->length <= GENERATED_HOLES ? first->length : 0;
    bool mulligans = board_has_mulligans(board);
    Row row = split_row(line, holes * HOLE_COLUMNS, SCORE_COLUMNS + mulligans * MULLIGAN_COLUMNS);
    if (!entry) {
        text_right(row.name, INK_INFO, row.details.column < row.details.end ? "Par" : "");
        for (int hole = 0; hole < holes; hole++)
            text_printf(&row.details, INK_INFO, "%*d", HOLE_COLUMNS, first->pars[hole]);
        text_write(&row.score, INK_INFO, mulligans ? " Strokes Points Mull" : " Strokes Points");
        return;
    }
    int over = entry->strokes - entry->par;
    paint_name(row.name, entry->rank, board->count, entry->player, own);
    for (int hole = 0; hole < holes; hole++)
        text_printf(&row.details,
                    entry->holes[hole] == 1
                        ? INK_GOLD
                        : palette_over_par(entry->holes[hole] - entry->pars[hole]),
                    "%*d", HOLE_COLUMNS, entry->holes[hole]);
    text_printf(&row.score, INK_BRIGHT, "%4d", entry->strokes);
    text_printf(&row.score, palette_over_par(over), "%4s", score_to_par(over).text);
    text_printf(&row.score, INK_TEXT, "%7d", entry->points);
    if (entry->mulligans >= 0)
        text_printf(&row.score, INK_DIM, "%*d", MULLIGAN_COLUMNS, entry->mulligans);
}

void tables_paint_league(Writer line, const League *league, const LeagueRow *row, const char *own)
{
    Row parts = split_row(line, DETAIL_COLUMNS, CREDITS_COLUMNS);
    if (!row) {
        text_write(&parts.details, INK_INFO, "  Wins  Aces  Average");
        text_write(&parts.score, INK_INFO, " Rounds Credits");
        return;
    }
    paint_name(parts.name, row->rank, league->count, row->player, own);
    text_printf(&parts.details, INK_TEXT, "%6d%6d", row->wins, row->aces);
    text_printf(&parts.details, palette_over_par(row->over), "%9s", league_average(row).text);
    text_printf(&parts.score, INK_TEXT, "%7d", row->rounds);
    text_printf(&parts.score, INK_BRIGHT, "%8d", row->credits);
}
