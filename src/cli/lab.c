/* The lab command: the sandbox or a flight on a terminal, or a script without one. */
#include <string.h>
#include <strings.h>

#include "cli/session.h"
#include "formats/lab_files.h"
#include "io/json.h"
#include "io/utf8.h"
#include "screens/lab/lab.h"

typedef struct {
    bool json;
    Status status;
} Report;

static void print_body(const Report *report, Buffer *out, const Body *body)
{
    static const char *const keys[] = {"x", "y", "angle", "vx", "vy", "spin"};
    const double values[] = {body->position.x, body->position.y, body->angle,
                             body->velocity.x, body->velocity.y, body->spin};
    for (int i = 0; i < COUNT(keys); i++) {
        /* Each sum turns -0 into 0. */
        if (report->json)
            json_real(out, keys[i], values[i] + 0.0);
        else
            buffer_printf(out, "%s %8.3f%s", keys[i], round(values[i] * 1000) / 1000 + 0.0,
                          i + 1 < COUNT(keys) ? "   " : "\n");
    }
    if (report->json)
        json_end(out);
    console_print(out);
}

static void print_vehicle(void *context, const Vehicle *vehicle)
{
    const Report *report = context;
    Buffer out = {0};
    if (report->json)
        json_begin(&out);
    print_body(report, &out, &vehicle->body);
}

static void print_race(void *context, const Race *race)
{
    Report *report = context;
    Buffer out = {0};
    if (report->json) {
        json_begin(&out);
        events_write_race(&out, race);
    } else {
        buffer_text(&out,
                    utf8_shown(*race->challenge->name ? race->challenge->name : "The run").text);
        buffer_printf(&out, ": %s at %s s\n", race_state_name(race->state),
                      race_time(race->steps).text);
    }
    print_body(report, &out, &race->vehicle.body);
    report->status = race->state == RACE_FINISHED ? STATUS_DONE : STATUS_NO;
}

static Status run_script(const Call *call, const char *path, VehicleKind kind)
{
    Report report = {call->json, STATUS_DONE};
    LabListener listener = {print_vehicle, print_race, &report};
    Buffer text = {0};
    Error error;
    bool ok =
        file_read(path, &text, &error) &&
        lab_script_run(file_label(path), buffer_string(&text), text.size, kind, &listener, &error);
    buffer_free(&text);
    return ok ? report.status : command_fail("%s", error.text);
}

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
        return run_script(call, script, (VehicleKind)kind);
    if (call->json)
        return command_fail("--json goes with lab only beside --script");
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
