#include <unistd.h>

#include "cli/command.h"

#include "io/json.h"
#include "io/utf8.h"
#include "player/catalog.h"
#include "player/share.h"
#include "player/verify.h"
#include "text/busy.h"
#include "text/console.h"

static void write_json(Buffer *out, const Record *record, Proof proof, const char *fault)
{
    const Round *round = &record->round;
    Totals totals = round_totals(round, 0);
    json_begin(out);
    if (proof == PROOF_UNKNOWN)
        json_text(out, "valid", NULL);
    else
        json_bool(out, "valid", !fault);
    json_text(out, "reason", fault);
    json_text(out, "course", round->course_id.name);
    if (round->course_id.generator)
        json_int(out, "generator", round->course_id.generator);
    else
        json_text(out, "generator", NULL);
    json_text(out, "name", round->course.name);
    json_text(out, "date", day_text(round->date).text);
    json_text(out, "mode", round_rules(round)->name);
    json_bool(out, "finished", round->finished);
    json_bool(out, "ranked", record->ranked);
    json_open(out, "marks", '[');
    for (int help = 0; help < HELP_COUNT; help++)
        if (round->help_used >> help & 1)
            json_text(out, NULL, round_help_names[help]);
    json_close(out, '[');
    json_int(out, "players", round->players);
    json_int(out, "holes", totals.holes);
    json_int(out, "par", totals.par);
    json_int(out, "strokes", totals.strokes);
    json_int(out, "points", totals.points);
    json_int(out, "mulligans", round->mulligans[0].spent);
    json_end(out);
}

static void write_text(Buffer *out, const Record *record, Proof proof, const char *fault)
{
    const Round *round = &record->round;
    const char *name = *round->course.name ? round->course.name : round->course_id.name;
    buffer_printf(out, "%s: %s",
                  proof == PROOF_UNKNOWN ? "cannot tell"
                  : fault                ? "false"
                                         : "true",
                  utf8_shown(fault ? fault : name).text);
    /* Anyone can give a file any name. */
    buffer_text(out, !fault && round->course_id.kind == COURSE_FILE ? " (a course file)" : "");
    for (int player = 0; !fault && player < round->players; player++) {
        Totals totals = round_totals(round, player);
        buffer_text(out, player ? ";" : ",");
        if (round->players > 1)
            buffer_printf(out, " player %d", player + 1);
        buffer_printf(out, " %d stroke%s on par %d, %d points", totals.strokes,
                      plural(totals.strokes), totals.par, totals.points);
        if (round_has_mulligans(round))
            buffer_printf(out, ", %d mulligan%s spent", round->mulligans[player].spent,
                          plural(round->mulligans[player].spent));
    }
    buffer_text(out, fault || round->finished ? "" : " so far");
    Buffer notes = {0};
    if (round_is_one_hole(round))
        buffer_printf(&notes, "hole %d only, ", round_number(round, 0));
    share_write_help(&notes, record);
    if (!fault && notes.size)
        buffer_printf(out, " (%s)", buffer_string(&notes));
    if (!fault && round->course_id.generator)
        buffer_printf(out, "; its holes are generator %d's", round->course_id.generator);
    buffer_text(out, "\n");
    buffer_free(&notes);
}

static bool read_record(Lines *lines, void *record)
{
    bool ok = record_read(lines, record);
    if (lines->too_new)
        error_set(lines->error, "%s, and so cannot tell", text_of("%s", lines->error->text).text);
    return ok;
}

Status command_verify(Invocation *call)
{
    Record record;
    CourseId id;
    Course course = {0};
    Buffer out = {0};
    Busy busy;
    Error error;
    if (!command_load_round(call, read_record, &record))
        return STATUS_BAD;
    bool named = call->count > 1;
    if (named &&
        !catalog_open(call->arguments[1], profile_today(&call->profile), 0, &id, &course, &error)) {
        record_free(&record);
        return command_fail("%s", error.text);
    }
    Proof proof = verify_record(&record, named ? &id : NULL, &course,
                                busy_begin(&busy, "Checking the holes"), &error);
    busy_end(&busy);
    (call->json ? write_json : write_text)(&out, &record, proof,
                                           proof == PROOF_TRUE ? NULL : error.text);
    console_print(&out);
    course_free(&course);
    record_free(&record);
    if (proof == PROOF_UNKNOWN && isatty(STDOUT_FILENO) && !call->json)
        return STATUS_BAD; /* it has been said */
    if (proof == PROOF_UNKNOWN)
        return command_fail("%s: cannot tell: %s",
                            catalog_is_code(call->arguments[0]) ? "the code"
                                                                : file_label(call->arguments[0]),
                            error.text);
    return proof == PROOF_TRUE ? STATUS_DONE : STATUS_NO;
}
