#include "cli/command.h"
#include "text/arcade.h"

Status command_board(Invocation *call)
{
    Text words = text_of("%s%s%s", call->count > 0 ? call->arguments[0] : "",
                         call->count > 1 ? " " : "", call->count > 1 ? call->arguments[1] : "");
    BoardPage page;
    Buffer out = {0};
    Error error;
    if (!arcade_write_page(&out, &call->profile, words.text, call->json, &page, &error))
        return command_fail("%s", error.text);
    console_print(&out);
    return STATUS_DONE;
}
