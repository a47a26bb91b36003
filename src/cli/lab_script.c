/* lab --script. */
#include <string.h>

#include "cli/session.h"
#include "formats/lab_files.h"
#include "io/json.h"
#include "io/utf8.h"
#include "screens/lab/lesson.h"
#include "screens/lab/racer.h"

#define PLAIN_FIELDS 6

/* With `json`, the caller has already called json_begin. */
static void print_body(Buffer *out, const Body *body, Load load, bool json)
{
    static const char *const keys[] = {"x", "y", "angle", "vx", "vy", "spin", "fx", "fy", "torque"};
    const double values[] = {body->position.x, body->position.y, body->angle,
                             body->velocity.x, body->velocity.y, body->spin,
                             load.force.x,     load.force.y,     load.torque};
    for (int i = 0; i < (json ? COUNT(keys) : PLAIN_FIELDS); i++) {
        /* Each sum turns -0 into 0. */
        if (json)
            json_real(out, keys[i], values[i] + 0.0);
        else
            buffer_printf(out, "%s %8.3f%s", keys[i], round(values[i] * 1000) / 1000 + 0.0,
                          i + 1 < PLAIN_FIELDS ? "   " : "\n");
    }
    if (json)
        json_end(out);
    console_print(out);
}

static Status print_script(const Script *script, bool json)
{
    ScriptPlayer player = script_start(script);
    Buffer out = {0};
    for (const Cue *cue; (cue = script_next_cue(&player));) {
        if (cue->kind != CUE_RUN)
            continue;
        while (player.left > 0)
            script_step(&player);
        if (json)
            json_begin(&out);
        print_body(&out, &player.vehicle.body, player.load, json);
    }
    return STATUS_DONE;
}

static Status print_run(const Run *run, bool json)
{
    Race race;
    TapeHead head = {0};
    Buffer out = {0};
    race_start(&race, &run->challenge);
    Vehicle before = race.vehicle;
    for (Stick stick; race.state == RACE_RUNNING && tape_read(&run->tape, &head, &stick);
         race_step(&race, stick))
        before = race.vehicle;
    bool aloft = !race.on_tee && race.planet == NO_BODY;
    Load load = gauges_load(&before, &race.controls, aloft ? race.gravity : vec(0, 0));
    if (json) {
        json_begin(&out);
        events_write_race(&out, &race);
    } else {
        buffer_text(&out, utf8_shown(*run->challenge.name ? run->challenge.name : "The run").text);
        buffer_printf(&out, ": %s at %s s\n", race_state_name(race.state),
                      race_time(race.steps).text);
    }
    print_body(&out, &race.vehicle.body, load, json);
    return race.state == RACE_FINISHED ? STATUS_DONE : STATUS_NO;
}

static Status watch(Invocation *call, const char *path, ScriptFile *file)
{
    Session session;
    if (!session_open(&session, call, strcmp(path, "-") == 0))
        return STATUS_BAD;
    if (session.text)
        return session_fail(&session, "--watch needs a full-screen terminal");
    if (file->is_run)
        lab_replay_open(&session.app, &file->run.challenge, tape_copy(&file->run.tape));
    else
        lesson_open_script(&session.app, &file->script, file_short_label(path));
    return session_finish(&session);
}

Status command_lab_script(Invocation *call, const char *path, VehicleKind kind)
{
    static ScriptFile file;
    bool watched = call->options.text[OPTION_WATCH];
    Error error;
    file.script.first = kind;
    if (watched && call->json)
        return command_fail("--json does not go with --watch");
    if (!lines_load(path, script_file_read, &file, &error))
        return command_fail("%s", error.text);
    if (!file.is_run)
        script_file_warn(&call->profile.notices, &file.script, utf8_shown(file_label(path)).text);
    Status status = watched       ? watch(call, path, &file)
                    : file.is_run ? print_run(&file.run, call->json)
                                  : print_script(&file.script, call->json);
    script_file_free(&file);
    return status;
}
