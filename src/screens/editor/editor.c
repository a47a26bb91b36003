#include "screens/editor/editor.h"

#include <string.h>

#include "io/utf8.h"
#include "term/tty.h"

/* A run of changes is written to the recovery file once in this time. */
#define KEEP_WITHIN (250 * MILLISECOND)

static const char about[] =
    "# The course editor\n"
    "Move the cursor with the arrows. Space picks up what is under it and puts it down again; over "
    "empty space it adds something. After each change the solver plays the hole, and draws its "
    "best line.\n"
    "Mouse\tdrag to move, turn the wheel to resize, right-click for more\n"
    "Belt\tmoves by one end, or whole if it is taken by its side; resizing bends it\n"
    "Solvable\tthere is a way in that forgives a slip of a degree\n"
    "Par\tthe solver's strokes plus one, unless you set it\n"
    "Sinks\tthe share of all tee shots that do; over 3% is a giveaway\n"
    "Unsaved work\tis kept, even if the line drops, and offered back\n";

bool editor_is_analysed(const Editor *editor)
{
    return editor->analysis.given && hole_equal(&editor->analysis.layout, &editor->hole.layout);
}

static void analyse(void *context, const Runner *runner)
{
    Analysis *analysis = context;
    analysis->sink_rate = solver_sink_rate(&analysis->layout, runner);
    analysis->solution = solver_solve(&analysis->layout, lie_tee(&analysis->layout), runner);
    analysis->given = true;
}

/* Keeps the solver on the hole in view, and never waits for it. */
static void consult(Editor *editor)
{
    if (task_finish(&editor->task)) {
        editor->analysis = editor->coming;
        app_redraw(editor->screen.app);
    }
    if (editor->task) {
        if (!hole_equal(&editor->coming.layout, &editor->hole.layout))
            task_drop(editor->task);
    } else if (!*editor->fault.text && !editor_is_analysed(editor)) {
        editor->coming = (Analysis){.layout = editor->hole.layout};
        editor->task = task_start(analyse, &editor->coming);
    }
}

void editor_keep(Editor *editor)
{
    if (editor->kept != editor->file.draft.revision)
        draft_file_keep(&editor->file);
    editor->kept = editor->file.draft.revision;
    editor->screen.alarm = 0;
}

static void refresh(Editor *editor)
{
    App *app = editor->screen.app;
    if (app->instant || !(editor->holding || app_key_is_held(app)))
        editor_keep(editor);
    else if (!editor->screen.alarm)
        editor->screen.alarm = tty_now() + KEEP_WITHIN;
    consult(editor);
    app_redraw(app);
}

void editor_begin(Editor *editor)
{
    if (editor->holding)
        return;
    draft_begin(&editor->file.draft, editor->index);
    editor->whole = false;
}

void editor_select(Editor *editor, int handle)
{
    editor->handle = handle;
    if (handle != NO_HANDLE)
        editor->cursor = handle_snap(hole_disc(&editor->hole.layout, handle).centre);
}

void editor_changed(Editor *editor)
{
    ObjectId culprit;
    Error before = editor->fault;
    bool sound = hole_check(&editor->hole.layout, &culprit, &editor->fault);
    if (sound) {
        *editor->fault.text = '\0';
        draft_put(&editor->file.draft, editor->index, &editor->hole);
    }
    if (strcmp(before.text, editor->fault.text) != 0)
        app_announce(editor->screen.app, editor->fault.text);
    editor->holding |= !sound;
    refresh(editor);
}

void editor_show(Editor *editor, int index)
{
    const Draft *draft = &editor->file.draft;
    const Hole *layout = &editor->hole.layout;
    int handles = index == editor->index ? hole_disc_count(layout) : 0;
    editor->index = index;
    draft_get(draft, index, &editor->hole);
    draft_get_name(draft, editor->course_name);
    editor->holding = editor->dragging = false;
    *editor->fault.text = '\0';
    if (handles == hole_disc_count(layout))
        editor_select(editor, editor->handle);
    else
        editor->handle = handle_at(layout, editor->cursor, 0);
    refresh(editor);
}

static void wake(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    if (!screen->alarm)
        editor_keep(editor);
    consult(editor);
    int action = editor->awaited;
    editor->awaited = NO_ACTION;
    if (action != NO_ACTION)
        editor_act(editor, action);
}

/* What is typed ahead is meant for the screen that is about to open. */
static Text busy(const Screen *screen)
{
    return text_of("%s", ((const Editor *)screen)->awaited != NO_ACTION ? "Solving the hole" : "");
}

static void close_editor(Screen *screen)
{
    Editor *editor = (Editor *)screen;
    task_drop(editor->task);
    if (editor->discarded) {
        draft_file_discard(&editor->file);
    } else if (!draft_is_changed(&editor->file.draft)) {
        editor_keep(editor);
    } else if (draft_file_keep(&editor->file)) {
        buffer_printf(&screen->app->parting,
                      "Your changes to %s are not saved. Edit it again to get them back.\n",
                      utf8_shown(editor->file.path.text).text);
    }
    task_cancel(&editor->task);
    draft_file_close(&editor->file);
}

static const ScreenKind kind = {"editor",
                                about,
                                &editor_keys,
                                .scene = editor_scene,
                                .draw = editor_draw,
                                .input = editor_input,
                                .busy = busy,
                                .wake = wake,
                                .close = close_editor};

void editor_open(App *app, const DraftFile *file)
{
    Editor *editor = app_push(app, &kind, sizeof *editor);
    editor->file = *file;
    editor->cursor = vec(FIELD_WIDTH / 2, FIELD_HEIGHT * 0.7);
    editor->index = -1;
    editor->handle = NO_HANDLE;
    editor->awaited = NO_ACTION;
    editor_show(editor, 0);
    if (file->recovered)
        editor_offer_recovery(editor);
}
