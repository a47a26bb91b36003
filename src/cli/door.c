/* What comes before the title on a shared box. */
#include "screens/arcade/door.h"
#include "cli/session.h"
#include "player/ranking.h"
#include "text/door.h"

/* A newcomer may have linked the key to an existing player, whose settings and rounds are loaded
 * now. */
static void load_player(void *context)
{
    Session *session = context;
    ranking_recover(&session->call->profile);
    settings_free(&session->settings);
    session->settings = (Settings){0};
    session_settings(session->call, &session->settings);
    if (!session->text)
        app_apply_settings(&session->app);
}

static void greet_in_text(Session *session, Door *door)
{
    if (door_has_newcomer(door)) {
        if (!console_ask_name(&session->console, door))
            return;
        load_player(session);
    }
    console_welcome(&session->console, door);
    console_title(&session->console);
}

Status command_door(Invocation *call)
{
    Door *door = &call->door;
    Buffer welcome = {0};
    Session session;
    bool due = door_has_newcomer(door) || door_welcome(door, &welcome);
    buffer_free(&welcome);
    if (!due)
        return command_title(call);
    if (!session_open(&session, call, false))
        return STATUS_BAD;
    if (session.text)
        greet_in_text(&session, door);
    else if (door_has_newcomer(door))
        door_screen_open(&session.app, door, load_player, &session);
    else if (!welcome_open(&session.app, door))
        session.app.home(&session.app);
    return session_finish(&session);
}

/* session_finish prints the refusal, and sets the exit status. */
Status command_refuse_entry(Invocation *call)
{
    Session session;
    return session_open(&session, call, false) ? session_finish(&session) : STATUS_BAD;
}
