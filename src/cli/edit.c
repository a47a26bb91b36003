#include "cli/session.h"
#include "player/catalog.h"
#include "screens/editor/editor.h"

Status command_edit(Invocation *call)
{
    DraftFile file;
    Session session;
    Error error;
    if (catalog_is_code(call->arguments[0]))
        return command_fail(
            "that is a code, not a file; copy it with 'slingstar course CODE > FILE'");
    if (!draft_file_open(&file, &call->profile, call->arguments[0], &error))
        return command_fail("%s", error.text);
    bool opened = session_open(&session, call, false);
    if (!opened || session.text) {
        draft_file_close(&file);
        return !opened ? STATUS_BAD
                       : session_fail(&session,
                                      "the editor needs a terminal that can address the cursor; a "
                                      "course is plain text, which slingstar(5) describes");
    }
    editor_open(&session.app, &file);
    return session_finish(&session);
}
