/* The lab command: the sandbox or a flight on a terminal; lab_script.c has the rest. */
#include <string.h>
#include <strings.h>

#include "cli/session.h"
#include "screens/lab/lab.h"

static bool load_flight(Call *call, Challenge *flight)
{
    CourseHole hole;
    call->arguments++;
    if (!command_load_hole(call, &hole))
        return false;
    *flight = (Challenge){CHALLENGE_FLIGHT, .hole = hole.layout};
    Text number = text_of("Hole %d", int_max(call->options.number[OPTION_HOLE], 1));
    text_format(flight->name, sizeof flight->name, "%s", *hole.name ? hole.name : number.text);
    return true;
}

Status command_lab(Call *call)
{
    const char *script = call->options.text[OPTION_SCRIPT];
    bool flies = call->count > 1;
    int kind = 0;
    Challenge flight;
    Session session;
    while (call->count > 0 && strcasecmp(call->arguments[0], vehicle_names[kind]) != 0)
        if (++kind == VEHICLE_KINDS)
            return command_fail("unknown vehicle '%.40s'; expected brick, ship or car",
                                call->arguments[0]);
    if (flies && (kind != VEHICLE_SHIP || script))
        return command_fail(
            "unexpected argument '%.40s'; only 'lab ship' takes a COURSE, and not with --script",
            call->arguments[1]);
    /* It would read any file, and show the DAILY before its ranked round. */
    if (flies && call->options.text[OPTION_HOST])
        return command_fail("lab ship COURSE does not go with --host");
    if (!flies && call->options.text[OPTION_HOLE])
        return command_fail("--hole goes with lab only as in 'lab ship COURSE --hole N'");
    if (script)
        return command_lab_script(call, script, (VehicleKind)kind);
    if (call->json || call->options.text[OPTION_WATCH])
        return command_fail("%s goes with lab only beside --script",
                            call->json ? "--json" : "--watch");
    bool stdin_spent = flies && strcmp(call->arguments[1], "-") == 0;
    if ((flies && !load_flight(call, &flight)) || !session_open(&session, call, stdin_spent))
        return STATUS_BAD;
    if (session.text)
        return session_fail(&session, "the lab needs a full-screen terminal; without one, drive it "
                                      "with --script FILE");
    if (flies)
        lab_challenge_open(&session.app, &flight);
    else
        lab_sandbox_open(&session.app, (VehicleKind)kind);
    return session_finish(&session);
}
