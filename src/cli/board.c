#include "cli/command.h"

#include "arcade/board.h"
#include "io/clock.h"
#include "io/json.h"

static void write_entry(Buffer *out, const BoardEntry *entry, bool json)
{
    if (json) {
        json_begin(out);
        json_int(out, "rank", entry->rank);
        json_text(out, "player", entry->player);
        json_int(out, "par", entry->par);
        json_int(out, "strokes", entry->strokes);
        json_int(out, "points", entry->points);
        json_open(out, "holes", '[');
        for (int hole = 0; hole < GENERATED_HOLES; hole++)
            json_int(out, NULL, entry->holes[hole]);
        json_close(out, ']');
        json_end(out);
    } else {
        buffer_printf(out, "%4d  %7d %3s  %6d  ", entry->rank, entry->strokes,
                      score_to_par(entry->strokes - entry->par).text, entry->points);
        buffer_shown(out, entry->player);
        buffer_text(out, "\n");
    }
}

Status command_board(Call *call)
{
    Day day = clock_today(&call->profile.clock);
    Board board;
    Buffer out = {0};
    if (!profile_is_hosted(&call->profile))
        return command_fail("the board is that of a shared box, and needs --host DIR");
    if (call->count > 0 && !day_parse(call->arguments[0], &day))
        return command_fail("bad date '%.40s': write a real date as YYYY-MM-DD",
                            call->arguments[0]);
    board_load(&board, &call->profile, day, &call->runner);
    if (!call->json)
        buffer_printf(&out, "DAILY %s: %d finished\n", day_text(day).text, board.count);
    if (!call->json && board.count > 0)
        buffer_text(&out, "Rank  Strokes      Points  Player\n");
    for (int i = 0; i < board.count; i++)
        write_entry(&out, &board.entries[i], call->json);
    command_print(&out);
    if (board.refused)
        command_fail("%d file%s refused: not a true ranked round of that day's course",
                     board.refused, plural(board.refused));
    board_free(&board);
    return STATUS_DONE;
}
