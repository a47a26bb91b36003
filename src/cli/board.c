#include "arcade/board.h"
#include "cli/command.h"
#include "text/console.h"

Status command_board(Call *call)
{
    Day day = profile_today(&call->profile);
    Board board;
    Buffer out = {0};
    Error error;
    if ((call->count > 0 && !day_read(call->arguments[0], &day, &error)) ||
        !console_load_board(&call->profile, day, &board, &error))
        return command_fail("%s", error.text);
    board_write(&out, &board, call->json);
    console_print(&out);
    buffer_text(&call->profile.notices, buffer_string(&board.refusals));
    board_free(&board);
    return STATUS_DONE;
}
