#include "cli/command.h"

Status command_edit(Call *call)
{
    (void)call;
    return command_fail("edit is not built yet");
}
