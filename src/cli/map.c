#include "cli/command.h"

Status command_map(Call *call)
{
    (void)call;
    return command_fail("map is not built yet");
}
