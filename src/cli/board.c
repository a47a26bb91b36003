#include "arcade/board.h"
#include "cli/command.h"
#include "text/console.h"

Status command_board(Call *call)
{
    Day day = profile_today(&call->profile);
    Board board;
    Buffer out = {0};
    Error error;
    if (!profile_is_hosted(&call->profile))
        return command_fail("the board is that of a shared box, and needs --host DIR");
    if (call->count > 0 && !day_read(call->arguments[0], &day, &error))
        return command_fail("%s", error.text);
    board_load(&board, &call->profile, day, &call->runner);
    board_write(&out, &board, call->json);
    console_print(&out);
    if (board.refused)
        command_fail("%d file%s refused: not a true ranked round of that day's course",
                     board.refused, plural(board.refused));
    board_free(&board);
    return STATUS_DONE;
}
