#include "cli/command.h"

Status command_code(Call *call)
{
    return command_fail("%s: no code", call->arguments[0]);
}
