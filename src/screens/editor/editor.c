#include "screens/editor/editor.h"

#include <string.h>

#include "io/utf8.h"

/* A run of changes is written to the recovery file once in this time. */
#define KEEP_WITHIN (250 * MILLISECOND)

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

Analysis editor_analysis(const Editor *editor)
{
    return analyst_find(&editor->analyst, &editor->hole.layout);
}

/* Keeps the analyst on the hole in view, unless the overview has it. */
static void consult(Editor *editor)
{
    App *app = editor->screen.app;
    if (app->top != &editor->screen)
        return;
    if (analyst_collect(&editor->analyst))
        app_redraw(app);
    if (*editor->fault.text || !analyst_study(&editor->analyst, &editor->hole.layout))
        task_drop(editor->analyst.task);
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
        editor->screen.alarm = app_now(editor->screen.app) + KEEP_WITHIN;
    editor->running &= hole_moves(&editor->hole.layout);
    editor->clock = editor->running ? editor->clock : 0;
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

Vec editor_grip(const Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    int planet = handle_planet(layout, editor->handle);
    return planet != NO_BODY && (editor->by_centre || editor->running)
               ? layout->planets[planet].centre
               : hole_disc(layout, editor->handle).centre;
}

void editor_select(Editor *editor, int handle)
{
    editor->by_centre &= handle == editor->handle && handle_orbits(&editor->hole.layout, handle);
    editor->handle = handle;
    if (handle != NO_HANDLE)
        editor->cursor = handle_snap(editor_grip(editor));
}

void editor_point(Editor *editor, Vec at, double reach)
{
    const Hole *layout = &editor->hole.layout;
    editor->cursor = handle_snap(at);
    editor->handle = handle_at(layout, editor->cursor, reach, editor->clock);
    editor->by_centre = handle_is_by_centre(layout, editor->handle, editor->cursor, editor->clock);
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
    editor->clock = index == editor->index ? editor->clock : 0;
    editor->index = index;
    draft_get(draft, index, &editor->hole);
    draft_get_name(draft, editor->course_name);
    editor->holding = editor->dragging = false;
    *editor->fault.text = '\0';
    if (handles == hole_disc_count(layout))
        editor_select(editor, editor->handle);
    else
        editor_point(editor, editor->cursor, 0);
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

static bool moving(const Screen *screen)
{
    return ((const Editor *)screen)->running;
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
        draft_file_discard(&editor->file);
    } else if (!draft_is_changed(&editor->file.draft)) {
        editor_keep(editor);
    } else if (draft_file_keep(&editor->file)) {
        buffer_printf(&screen->app->parting,
                      "Your changes to %s are not saved. Edit it again to get them back.\n",
                      utf8_shown(editor->file.path.text).text);
    }
    analyst_dismiss(&editor->analyst);
    draft_file_close(&editor->file);
}

static const ScreenKind kind = {"editor",
                                about,
                                &editor_keys,
                                .scene = editor_scene,
                                .draw = editor_draw,
                                .input = editor_input,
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
    editor->awaited = NO_ACTION;
    editor_show(editor, 0);
    if (file->recovered)
        editor_offer_recovery(editor);
}
