#include "cli/command.h"

Status command_lab(Call *call)
{
    (void)call;
    return command_fail("lab is not built yet");
}
