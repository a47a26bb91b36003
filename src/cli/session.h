/* What the interactive commands share: settings, the event stream, and the way in and out of the
 * full screen. */
#ifndef CLI_SESSION_H
#define CLI_SESSION_H

#include "cli/command.h"
#include "text/console.h"
#include "ui/app.h"

typedef struct {
    Invocation *call;
    Settings settings;
    Events events;
    bool text; /* there is no full screen to be had, or it is not wanted */
    Console console;
    App app;
} Session;

/* The settings from their file, and then from the options. */
void session_settings(Invocation *call, Settings *settings);
/* If standard input has been read as a file, say so, and the keyboard is looked for instead. It
 * says why it fails. */
bool session_open(Session *session, Invocation *call, bool stdin_spent);

/* Runs the screens that have been pushed on `app`, if any, and ends the session. After a signal it
 * does not return. */
Status session_finish(Session *session);

/* Ends a session that cannot go on. Returns STATUS_BAD. */
Status session_fail(Session *session, const char *why);

#endif
