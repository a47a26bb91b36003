/* The commands that play or show golf: the title, play and replay. */
#include <string.h>

#include "cli/session.h"
#include "screens/golf/golf.h"
#include "screens/menus/menus.h"

Status command_title(Call *call)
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

Status command_play(Call *call)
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
    if (request.mode == MODE_ENDLESS && (request.hole || options->text[OPTION_PRACTICE]))
        return command_fail("--endless does not go with --hole or --practice");
    Game *game = game_open(&call->profile, &request, &error);
    if (!game)
        return command_fail("%s", error.text);
    if (!session_open(&session, call, is_stdin(request.course) || is_stdin(request.ghost))) {
        game_close(game);
        return STATUS_BAD;
    }
    if (session.text)
        console_play(&session.console, game);
    else
        golf_open(&session.app, game);
    return session_finish(&session);
}

Status command_replay(Call *call)
{
    Record record;
    Session session;
    Error error;
    if (!record_load(&record, call->arguments[0], &error))
        return command_fail("%s", error.text);
    bool opened = session_open(&session, call, is_stdin(call->arguments[0]));
    if (opened && session.text)
        console_replay(&session.console, &record);
    else if (opened)
        replay_open(&session.app, &record);
    record_free(&record);
    return opened ? session_finish(&session) : STATUS_BAD;
}
