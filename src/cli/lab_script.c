/* lab --script. */
#include "cli/session.h"
#include "formats/lab_files.h"
#include "io/json.h"
#include "io/utf8.h"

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

Status command_lab_script(Call *call, const char *path, VehicleKind kind)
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
