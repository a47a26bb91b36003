#include "cli/command.h"

#include "io/clock.h"
#include "player/stats.h"

Status command_stats(Call *call)
{
    Stats stats;
    Buffer out = {0};
    call->profile.read_only = true;
    stats_load(&stats, &call->profile, clock_today(&call->profile.clock));
    if (call->json)
        stats_write_json(&out, &stats);
    else
        stats_write(&out, &stats, "#");
    command_print(&out);
    stats_free(&stats);
    return STATUS_DONE;
}
