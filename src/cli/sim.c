#include "cli/command.h"

#include "io/json.h"
#include "text/console.h"
#include "text/narrate.h"

static void report(const Invocation *call, const Hole *hole, const ShotResult *result)
{
    bool trace = call->options.text[OPTION_TRACE];
    Buffer out = {0};
    if (call->json) {
        json_begin(&out);
        events_write_shot(&out, hole, result, trace);
        json_end(&out);
    } else {
        narrate_shot(&out, hole, result);
        for (int i = 0; trace && i < result->flight.steps; i++)
            buffer_printf(&out, "%6d %9.3f %9.3f\n", i + 1, result->path[i].x, result->path[i].y);
    }
    console_print(&out);
}

Status command_sim(Invocation *call)
{
    CourseHole hole;
    Shot shot;
    Error error;
    for (int i = 1; i < call->count; i++)
        if (!shot_parse(call->arguments[i], &shot, &error))
            return command_fail("%s", error.text);
    if (!command_load_hole(call, &hole))
        return STATUS_BAD;

    Lie lie = lie_tee(&hole.layout);
    ShotResult result;
    for (int i = 1; i < call->count; i++) {
        if (i > 1 && result.flight.outcome == OUTCOME_SUNK)
            return command_fail("shot %d, %s, comes after the comet has sunk", i,
                                call->arguments[i]);
        shot_parse(call->arguments[i], &shot, &error);
        result_fly(&result, &hole.layout, lie, shot, 0);
        report(call, &hole.layout, &result);
        lie = flight_lie(&result.flight);
    }
    return STATUS_DONE;
}
