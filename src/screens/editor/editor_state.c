#include "screens/editor/editor_state.h"

#include <string.h>

#include "ui/panel.h"

/* A run of changes is written to the recovery file once in this time. */
#define RECOVERY_INTERVAL (250 * MILLISECOND)

Analysis editor_analysis(const Editor *editor)
{
    return analyst_find(&editor->analyst, &editor->hole.layout);
}

/* While the overview is on top, that chooses the holes to analyse. */
void editor_update_analysis(Editor *editor)
{
    App *app = editor->screen.app;
    if (app->top != &editor->screen)
        return;
    if (analyst_collect(&editor->analyst))
        app_redraw(app);
    if (*editor->fault.text || !analyst_request(&editor->analyst, &editor->hole.layout))
        task_drop(editor->analyst.task);
}

void editor_write_recovery(Editor *editor)
{
    if (editor->recovery_revision != editor->file.draft.revision)
        draft_file_write_recovery(&editor->file);
    editor->recovery_revision = editor->file.draft.revision;
    editor->screen.alarm = 0;
}

static void refresh(Editor *editor)
{
    App *app = editor->screen.app;
    if (app->instant || !(editor->holding || app_key_is_held(app)))
        editor_write_recovery(editor);
    else if (!editor->screen.alarm)
        editor->screen.alarm = app_now(editor->screen.app) + RECOVERY_INTERVAL;
    editor->orbits_run &= hole_moves(&editor->hole.layout);
    editor->clock = editor->orbits_run ? editor->clock : 0;
    editor_update_analysis(editor);
    app_redraw(app);
}

void editor_begin_change(Editor *editor)
{
    if (editor->holding)
        return;
    draft_begin(&editor->file.draft, editor->index);
    editor->both_ends = false;
}

Vec editor_grip(const Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    int planet = handle_planet(layout, editor->handle);
    return planet != NO_BODY && (editor->by_centre || editor->orbits_run)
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
    editor->mulligans = draft_mulligans(draft);
    editor->holding = editor->dragging = false;
    *editor->fault.text = '\0';
    if (handles == hole_disc_count(layout))
        editor_select(editor, editor->handle);
    else
        editor_point(editor, editor->cursor, 0);
    refresh(editor);
}

/* As in play, so that the field stays put for a test. */
void editor_lay_out(Editor *editor)
{
    editor->canvas = panel_measure(editor->screen.app, &editor->panel);
}
