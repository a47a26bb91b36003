/* The commands that play golf or show a recording: the title, play and replay. */
#include <string.h>

#include "cli/session.h"
#include "formats/lab_files.h"
#include "player/catalog.h"
#include "player/pasted_code.h"
#include "screens/golf/golf.h"
#include "screens/lab/racer.h"
#include "screens/menus/menus.h"
#include "text/busy.h"
#include "text/lab.h"

Status command_title(Invocation *call)
{
    Session session;
    if (!session_open(&session, call, false))
        return STATUS_BAD;
    if (session.text)
        console_title(&session.console);
    else
        title_open(&session.app);
    return session_finish(&session);
}

static bool is_stdin(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

/* A round's code is raced, unless an option asks for something else, or that would cost the player
 * a ranked round: then the race `waits`, and the friend rides along. */
static Game *open_game(Profile *profile, GameRequest request, bool *waits, Error *error)
{
    PastedCode pasted;
    Busy busy;
    Game *game = NULL;
    if (!mode_rules[request.mode].standard || request.hole || request.ghost || request.players ||
        request.names || !catalog_is_code(request.course)) {
        request.agreed = true;
        return game_open(profile, &request, error);
    }
    request.agreed = request.fresh;
    if (!pasted_code_open(&pasted, profile, request.course, error))
        return NULL;
    *waits = pasted.code.is_round && pasted_code_would_unrank(&pasted, profile);
    bool races = pasted.code.is_round && !*waits;
    const Runner *runner = busy_begin(&busy, "Making the holes");
    bool ok = !races || pasted_code_fly(&pasted, runner, error);
    Text name;
    if (*waits && pasted_code_verify(&pasted, runner, error) &&
        pasted_code_may_ride(&pasted, error) &&
        friends_add(profile, &pasted.record, "", &name, error))
        profile_notice(profile, friends_welcome(name.text).text);
    busy_end(&busy);
    if (ok && races) {
        request.course = game_race_code(&pasted.record, request.course).course;
        request.ghost_record = &pasted.record;
    }
    if (ok)
        game = game_open(profile, &request, error);
    pasted_code_close(&pasted);
    return game;
}

Status command_play(Invocation *call)
{
    const Options *options = &call->options;
    GameRequest request = {.course = call->arguments[0],
                           .mode = options->text[OPTION_ENDLESS]    ? MODE_ENDLESS
                                   : options->text[OPTION_PRACTICE] ? MODE_PRACTICE
                                                                    : MODE_ROUND,
                           .players = options->number[OPTION_PLAYERS],
                           .names = options->text[OPTION_NAMES],
                           .hole = options->number[OPTION_HOLE],
                           .fresh = options->text[OPTION_NEW],
                           .ghost = options->text[OPTION_GHOST],
                           .record = options->text[OPTION_RECORD]};
    Session session;
    Error error;
    if (request.ghost && run_file_is_at(request.ghost))
        return command_fail(
            "%.200s is a run from the motion lab: race it with 'slingstar lab --ghost %.200s'",
            request.ghost, request.ghost);
    if (call->count == 0)
        return command_fail("missing argument: write play COURSE");
    if (options->text[OPTION_ENDLESS] && (request.hole || options->text[OPTION_PRACTICE]))
        return command_fail("--endless does not go with --hole or --practice");
    bool waits = false;
    Game *game = open_game(&call->profile, request, &waits, &error);
    if (!game)
        return command_fail("%s", error.text);
    if (!session_open(&session, call, is_stdin(request.course) || is_stdin(request.ghost))) {
        game_close(game);
        return STATUS_BAD;
    }
    if (waits)
        profile_notice(
            &call->profile,
            !session.text && offer_open(&session.app, request.course, &error)
                ? "Your own DAILY comes first. Afterwards you can name that round, or race it."
                : "Your own DAILY comes first. Give the code again afterwards to race it.");
    if (session.text)
        console_play(&session.console, game);
    else
        golf_open(&session.app, game);
    return session_finish(&session);
}

typedef struct {
    Record record; /* first, for command_load_round */
    bool is_run;
    Run run;
} Recording;

static bool read_recording(Lines *lines, void *into)
{
    Recording *recording = into;
    if (!lines_is_kind(lines, "run"))
        return record_read(lines, &recording->record);
    return recording->is_run = run_file_read(lines, &recording->run);
}

static void show(Session *session, const Recording *recording)
{
    const Run *run = &recording->run;
    if (recording->is_run && session->text)
        console_replay_run(&session->console, run);
    else if (recording->is_run)
        lab_replay_open(&session->app, &run->challenge, tape_copy(&run->tape));
    else if (session->text)
        console_replay(&session->console, &recording->record);
    else
        replay_open(&session->app, &recording->record);
}

Status command_replay(Invocation *call)
{
    Recording recording = {.is_run = false};
    Session session;
    if (!command_load_round(call, read_recording, &recording.record))
        return STATUS_BAD;
    bool opened = session_open(&session, call, is_stdin(call->arguments[0]));
    if (opened)
        show(&session, &recording);
    record_free(&recording.record);
    tape_free(&recording.run.tape);
    return opened ? session_finish(&session) : STATUS_BAD;
}
