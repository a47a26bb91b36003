#include "cli/command.h"

#include "lab_records/report.h"
#include "text/console.h"

Status command_stats(Invocation *call)
{
    Buffer out = {0};
    call->profile.read_only = true;
    stats_report(&out, &call->profile, call->json ? STATS_JSON : STATS_PLAIN);
    console_print(&out);
    return STATUS_DONE;
}
