#include "cli/command.h"

#include "io/json.h"
#include "io/utf8.h"
#include "text/console.h"

static void write_json(Buffer *out, const Record *record, const char *fault)
{
    const Round *round = &record->round;
    Totals totals = round_totals(round, 0);
    json_begin(out);
    json_bool(out, "valid", !fault);
    json_text(out, "reason", fault);
    json_text(out, "course", round->course_id.name);
    json_text(out, "name", round->course.name);
    json_text(out, "date", day_text(round->date).text);
    json_text(out, "mode", round_mode_names[round->mode]);
    json_bool(out, "finished", round->finished);
    json_bool(out, "ranked", record->ranked);
    json_open(out, "marks", '[');
    for (int mark = 0; mark < MARK_COUNT; mark++)
        if (round->marks >> mark & 1)
            json_text(out, NULL, round_mark_names[mark]);
    json_close(out, '[');
    json_int(out, "players", round->players);
    json_int(out, "holes", totals.holes);
    json_int(out, "par", totals.par);
    json_int(out, "strokes", totals.strokes);
    json_int(out, "points", totals.points);
    json_end(out);
}

static void write_text(Buffer *out, const Record *record, const char *fault)
{
    const Round *round = &record->round;
    const char *name = *round->course.name ? round->course.name : round->course_id.name;
    buffer_printf(out, fault ? "false: %s" : "true: %s", utf8_shown(fault ? fault : name).text);
    for (int player = 0; !fault && player < round->players; player++) {
        Totals totals = round_totals(round, player);
        buffer_printf(out, "%s %d stroke%s on par %d, %d points", player ? ";" : ",",
                      totals.strokes, plural(totals.strokes), totals.par, totals.points);
    }
    buffer_text(out, fault || round->finished ? "\n" : " so far\n");
}

Status command_verify(Call *call)
{
    Record record;
    Buffer out = {0};
    Error error;
    if (!record_load(&record, call->arguments[0], &error))
        return command_fail("%s", error.text);
    bool valid =
        record_is_true(&record, &error) && record_is_genuine(&record, &call->runner, &error);
    (call->json ? write_json : write_text)(&out, &record, valid ? NULL : error.text);
    console_print(&out);
    record_free(&record);
    return valid ? STATUS_DONE : STATUS_NO;
}
