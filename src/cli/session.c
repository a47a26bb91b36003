#include "cli/session.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "term/display.h"
#include "term/signals.h"

#define USUAL_FPS 60
#define USUAL_IDLE_SECONDS 600

static void load_settings(Session *session)
{
    Profile *profile = &session->call->profile;
    const Options *options = &session->call->options;
    int *value = session->settings.value;
    Buffer complaints = {0};
    settings_load(&session->settings, profile->settings.text, &complaints);
    keymap_check(&session->settings, profile->settings.text, &complaints);
    buffer_text(&profile->notices, buffer_string(&complaints));
    buffer_free(&complaints);

    if (options->text[OPTION_GLYPHS])
        value[SETTING_GLYPHS] = options->number[OPTION_GLYPHS];
    if (options->text[OPTION_PREVIEW])
        value[SETTING_PREVIEW] = options->number[OPTION_PREVIEW];
    if (options->number[OPTION_COLOR] == COLOR_NEVER)
        value[SETTING_COLORS] = COLORS_NONE;
    if (options->number[OPTION_COLOR] == COLOR_ALWAYS && !session->text) {
        unsetenv("NO_COLOR");
        Colors natural = display_natural_look().colors;
        if (value[SETTING_COLORS] == COLORS_AUTO || value[SETTING_COLORS] == COLORS_NONE)
            value[SETTING_COLORS] = (int)(natural == COLORS_NONE ? COLORS_8 : natural);
    }
}

bool session_open(Session *session, Call *call, bool stdin_spent, Error *error)
{
    const Options *options = &call->options;
    *session = (Session){.call = call};
    int keyboard = stdin_spent ? open("/dev/tty", O_RDWR) : -1;
    if (keyboard >= 0) {
        dup2(keyboard, STDIN_FILENO);
        close(keyboard);
    }
    session->text = options->text[OPTION_TEXT] || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
                    !display_is_possible();
    if (options->text[OPTION_HOST])
        session->idle_limit = SECOND * (options->text[OPTION_IDLE] ? options->number[OPTION_IDLE]
                                                                   : USUAL_IDLE_SECONDS);
    if (options->text[OPTION_EVENTS] &&
        !events_open(&session->events, options->text[OPTION_EVENTS], error))
        return false;
    signals_watch_output(session->events.open ? session->events.fd : -1);
    load_settings(session);
    session->app = (App){&call->profile, &session->events, &session->settings,
                         .instant = options->text[OPTION_INSTANT]};
    session->app.terminal.fps = options->text[OPTION_FPS] ? options->number[OPTION_FPS] : USUAL_FPS;
    return true;
}

static void close_session(Session *session)
{
    command_print_notices(&session->call->profile);
    events_close(&session->events);
    signals_watch_output(-1);
    settings_free(&session->settings);
    buffer_free(&session->app.parting);
}

Status session_fail(Session *session, const char *why)
{
    close_session(session);
    return command_fail("%s", why);
}

Status session_finish(Session *session)
{
    Buffer *parting = &session->app.parting;
    LoopOptions loop = {session->app.instant, session->idle_limit};
    LoopEnd end = LOOP_DONE;
    Error error;
    if (session->app.depth > 0 && !app_run(&session->app, loop, &end, &error))
        return session_fail(session, error.text);
    if (end == LOOP_IDLE)
        buffer_text(parting, SESSION_IDLE_MESSAGE);
    /* A stalled terminal may not hold up the way out. A pipe's reader may take its time. */
    for (int fd = STDOUT_FILENO; !session->text && fd <= STDERR_FILENO; fd++)
        if (isatty(fd))
            signals_forsake(fd);
    file_write_all(STDOUT_FILENO, parting->bytes, parting->size);
    close_session(session);
    if (signals_ending())
        signals_obey(signals_ending());
    return STATUS_DONE;
}
