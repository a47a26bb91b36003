#include "cli/command.h"

#include "io/json.h"
#include "text/narrate.h"

/* Returns where the next shot starts. */
static Lie report(const Call *call, const Hole *hole, Lie from, Shot shot, bool *sunk)
{
    bool trace = call->options.text[OPTION_TRACE];
    Buffer out = {0};
    Flight flight;
    Vec path[FLIGHT_MAX_STEPS];
    flight_simulate(&flight, hole, from, shot, path);
    if (call->json) {
        json_begin(&out);
        json_shot(&out, hole, from, shot, trace);
        json_end(&out);
    } else {
        narrate_shot(&out, hole, from, shot);
        for (int i = 0; trace && i < flight.steps; i++)
            buffer_printf(&out, "%6d %9.3f %9.3f\n", i + 1, path[i].x, path[i].y);
    }
    command_print(&out);
    *sunk = flight.outcome == OUTCOME_SUNK;
    return flight_lie(&flight);
}

Status command_sim(Call *call)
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
    bool sunk = false;
    for (int i = 1; i < call->count; i++) {
        if (sunk)
            return command_fail("shot %d, %s, comes after the comet has sunk", i,
                                call->arguments[i]);
        shot_parse(call->arguments[i], &shot, &error);
        lie = report(call, &hole.layout, lie, shot, &sunk);
    }
    return STATUS_DONE;
}
