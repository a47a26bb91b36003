#include "cli/session.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "io/utf8.h"
#include "screens/menus/menus.h"
#include "term/info.h"
#include "term/signals.h"
#include "text/output.h"
#include "ui/pager.h"

#define USUAL_FPS 60
#define USUAL_IDLE_SECONDS 600
#define STALLED_AFTER_MS 250

void session_settings(Invocation *call, Settings *settings)
{
    Profile *profile = &call->profile;
    const Options *options = &call->options;
    int *value = settings->value;
    profile_read(profile, profile->settings.text, settings_read, settings);
    keymap_check(title_keymaps, settings, profile->settings.text);
    buffer_text(&profile->notices, buffer_string(&settings->complaints));

    if (options->text[OPTION_GLYPHS])
        value[SETTING_GLYPHS] = options->number[OPTION_GLYPHS];
    settings->preview_by_option = options->number[OPTION_PREVIEW] == PREVIEW_EASY;
    if (options->text[OPTION_PREVIEW])
        value[SETTING_PREVIEW] = options->number[OPTION_PREVIEW];
    if (options->number[OPTION_COLOR] == COLOR_NEVER)
        value[SETTING_COLORS] = COLORS_NONE;
    if (options->number[OPTION_COLOR] == COLOR_ALWAYS) {
        unsetenv("NO_COLOR");
        Colors natural = terminal_info_look((Look){0}).colors;
        if (value[SETTING_COLORS] == COLORS_AUTO || value[SETTING_COLORS] == COLORS_NONE)
            value[SETTING_COLORS] = (int)(natural == COLORS_NONE ? COLORS_8 : COLORS_AUTO);
    }
}

bool session_open(Session *session, Invocation *call, bool stdin_spent)
{
    Error error;
    const Options *options = &call->options;
    *session = (Session){.call = call};
    int keyboard = stdin_spent ? open("/dev/tty", O_RDWR) : -1;
    if (keyboard >= 0) {
        dup2(keyboard, STDIN_FILENO);
        close(keyboard);
    }
    session->text = options->text[OPTION_TEXT] || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
                    !terminal_info()->addressable;
    Micros idle_limit = SECOND * (options->text[OPTION_IDLE]   ? options->number[OPTION_IDLE]
                                  : options->text[OPTION_HOST] ? USUAL_IDLE_SECONDS
                                                               : 0);
    output_set_patience(idle_limit);
    bool instant = options->text[OPTION_INSTANT];
    if (options->text[OPTION_EVENTS] &&
        !events_open(&session->events, options->text[OPTION_EVENTS], &error))
        return !command_fail("%s", error.text);
    signals_watch_output(session->events.open ? session->events.fd : -1);
    session_settings(call, &session->settings);
    session->console = (Console){&call->profile, &session->events, &session->settings, idle_limit,
                                 .asks = !instant && isatty(STDIN_FILENO)};
    session->app = (App){&call->profile,
                         &session->events,
                         &session->settings,
                         title_keymaps,
                         title_open,
                         help_toggle,
                         play_menu_take_paste,
                         idle_limit,
                         options->text[OPTION_FPS] ? options->number[OPTION_FPS] : USUAL_FPS,
                         .instant = instant};
    return true;
}

static void close_session(Session *session)
{
    console_print_notices(&session->call->profile, &session->events);
    profile_sweep(&session->call->profile);
    door_leave(&session->call->door);
    events_close(&session->events);
    signals_watch_output(-1);
    settings_free(&session->settings);
    buffer_free(&session->app.parting);
}

Status session_fail(Session *session, const char *why)
{
    events_message(&session->events, why);
    close_session(session);
    return command_fail("%s", why);
}

Status session_finish(Session *session)
{
    Buffer *parting = &session->app.parting;
    Error error;
    console_print(&session->console.out);
    buffer_free(&session->console.input);
    if (session->app.top && !app_run(&session->app, &error))
        return session_fail(session, error.text);
    if (session->app.idle || session->console.idle) {
        const char *why =
            door_has_newcomer(&session->call->door) || session->call->profile.write_failure_told
                ? "You were idle for too long. Come back soon."
                : "You were idle for too long. Your round is saved; come back soon.";
        buffer_printf(parting, "%s\n", why);
        events_message(&session->events, why);
    }
    bool banned = door_check_ban(&session->call->door);
    const char *refusal = session->call->door.refusal.text;
    if (*refusal) {
        buffer_printf(parting, "%s\n", utf8_shown(refusal).text);
        events_message(&session->events, refusal);
    }
    /* A stalled terminal may not hold up the way out, but one that is only behind with the last
     * frame gets a moment to catch up. A pipe's reader may take its time. */
    if (!session->text)
        poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, STALLED_AFTER_MS);
    for (int fd = STDOUT_FILENO; !session->text && fd <= STDERR_FILENO; fd++)
        if (isatty(fd))
            signals_discard_if_stalled(fd);
    output_write(STDOUT_FILENO, parting);
    close_session(session);
    if (signals_ending() && !banned)
        signals_raise_default(signals_ending());
    return *refusal ? STATUS_NO : STATUS_DONE;
}
