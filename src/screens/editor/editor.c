#include "screens/editor/editor.h"

#include "io/utf8.h"
#include "screens/editor/editor_actions.h"
#include "screens/editor/editor_file.h"
#include "screens/editor/editor_keys.h"
#include "screens/editor/editor_mouse.h"
#include "screens/editor/editor_paint.h"
#include "ui/text_prompt.h"

#define LONGEST_RUN (3600 * STEPS_PER_SECOND) /* of the orbits, before they begin again */

static const char about[] =
    "# The course editor\n"
    "Move the cursor with the arrows. Space picks up what is under it and puts it down again; over "
    "empty space it adds something. After each change the solver plays the hole, and draws its "
    "best line.\n"
    "Mouse\tdrag to move, turn the wheel to resize, right-click for more. Click the panel's keys, "
    "or drag a part from there.\n"
    "Orbit\tmoves by its planet or by the x at its centre, where the wheel resizes it\n"
    "Belt\tmoves by one end, or whole if it is taken by its side; resizing bends it\n"
    "Solvable\tthere is a way in that forgives a slip of a degree\n"
    "Par\tthe solver's strokes plus one, unless you set it\n"
    "Bot\tthe strokes that a middling player takes, over 100 simulated tries. The hole is Trivial, "
    "or Easy from 1.5, Medium from 2.5, Hard from 3.5 and Brutal from 5.\n"
    "Unsaved work\tis kept, even if the line drops, and offered back\n";

static bool take(Screen *screen, const Input *input, int action)
{
    Editor *editor = (Editor *)screen;
    editor->pending_action = NO_ACTION; /* New input cancels an action that was waiting. */
    if (input->kind == INPUT_MOUSE)
        editor_use_mouse(editor, input);
    else if (action != NO_ACTION)
        editor_act(editor, action);
    return true;
}

static void wake(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (!screen->alarm)
        editor_write_recovery(editor);
    editor_update_analysis(editor);
    int action = editor->pending_action;
    editor->pending_action = NO_ACTION;
    if (action != NO_ACTION)
        editor_act(editor, action);
}

/* What is typed ahead is meant for the screen that is about to open. */
static Text busy(const Screen *screen)
{
    return text_of("%s",
                   ((const Editor *)screen)->pending_action != NO_ACTION ? "Solving the hole" : "");
}

static bool moving(const Screen *screen)
{
    return ((const Editor *)screen)->orbits_run;
}

static void step(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    editor->clock = (editor->clock + 1) % LONGEST_RUN;
}

static void close_editor(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    task_drop(editor->analyst.task);
    if (editor->discarded) {
        draft_file_remove_recovery(&editor->file);
    } else if (!draft_is_changed(&editor->file.draft)) {
        editor_write_recovery(editor);
    } else if (draft_file_write_recovery(&editor->file)) {
        buffer_printf(&screen->app->parting,
                      "Your changes to %s are not saved. Edit it again to get them back.\n",
                      utf8_shown(editor->file.path.text).text);
    }
    analyst_stop(&editor->analyst);
    draft_file_close(&editor->file);
}

static const ScreenKind kind = {"editor",
                                about,
                                &editor_keys,
                                .scene = editor_scene,
                                .draw = editor_draw,
                                .input = take,
                                .busy = busy,
                                .moving = moving,
                                .step = step,
                                .wake = wake,
                                .close = close_editor};

void editor_open(App *app, const DraftFile *file)
{
    Editor *editor = app_push(app, &kind, sizeof *editor);
    editor->file = *file;
    editor->cursor = vec(FIELD_WIDTH / 2, FIELD_HEIGHT * 0.7);
    editor->index = -1;
    editor->handle = NO_HANDLE;
    editor->pending_action = NO_ACTION;
    editor_show(editor, 0);
    if (file->recovered)
        editor_offer_recovery(editor);
}

static bool accept_file(void *context, const TypedText *typed, Error *error)
{
    App *app = context;
    DraftFile file;
    bool ok = editor_is_file_name(typed, error) &&
              draft_file_open(&file, app->profile, typed->path.text, error);
    if (ok)
        editor_open(app, &file);
    return ok;
}

void editor_ask_for_file(App *app)
{
    if (profile_is_hosted(app->profile))
        app_toast(app, "Files cannot be edited on a shared box.");
    else
        text_prompt_open(app, "Course file to edit or create", "my.course", accept_file, app);
}
