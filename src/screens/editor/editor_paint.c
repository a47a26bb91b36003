#include "screens/editor/editor_paint.h"

#include <ctype.h>
#include <string.h>

#include "draw/comet.h"
#include "draw/field.h"
#include "formats/course_file.h"
#include "screens/editor/editor_keys.h"
#include "screens/editor/editor_panel.h"
#include "screens/editor/editor_parts.h"
#include "ui/dialog.h"
#include "ui/panel.h"

#define TERSE_COLUMNS 60 /* below which the header, caption and key bar say less */
#define MARK_GAP 2.5     /* dots between a handle and what marks it */

#define SLOW_LINK_ORBIT_STEPS 24

static void paint_best_line(const Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    Solution best = editor_analysis(editor).solution;
    Lie lie = lie_tee(layout);
    for (int i = 0; i < best.count; i++) {
        Flight flight;
        Vec path[FLIGHT_MAX_STEPS];
        flight_simulate(&flight, layout, lie, best.shots[i], path);
        comet_paint_path(&editor->canvas, path, flight.steps,
                         (Pen){INK_TRAIL, LAYER_PATH, STROKE_POINT, 0});
        if (i > 0)
            canvas_symbol(&editor->canvas, path[0], (uint32_t)('1' + i), INK_TRAIL, LAYER_LABEL);
        lie = flight_lie(&flight);
    }
}

void editor_scene(Screen *screen, Surface *surface)
{
    Editor *editor = (Editor *)screen;
    const Hole *layout = &editor->hole.layout;
    editor_lay_out(editor);
    surface_ground(surface, surface_rect(surface), palette_ink(INK_PANEL));
    field_paint(&editor->canvas, layout, editor->orbits_run ? FIELD_NO_CLOCK : 0);
    paint_best_line(editor);
    for (int i = 0; i < layout->planet_count; i++)
        if (planet_moves(&layout->planets[i]))
            canvas_symbol(&editor->canvas, layout->planets[i].centre, 'x', INK_TEXT, LAYER_LABEL);
    comet_paint(&editor->canvas, layout->tee, INK_TRAIL);
}

/* The comet flies the best line in time with the planets, once. */
static void paint_running(const Editor *editor)
{
    const Canvas *canvas = &editor->canvas;
    const Hole *layout = &editor->hole.layout;
    Solution best = editor_analysis(editor).solution;
    Lie lie = lie_tee(layout);
    int clock = editor->clock;
    field_paint_moving(canvas, layout,
                       clock - (canvas->surface->saves_bytes ? clock % SLOW_LINK_ORBIT_STEPS : 0));
    for (int i = 0; i < best.count && lie.clock <= clock; i++) {
        Flight flight;
        Vec path[FLIGHT_MAX_STEPS];
        flight_simulate(&flight, layout, lie, best.shots[i], path);
        int step = clock - (flight.clock - flight.steps);
        if (step < flight.steps)
            comet_paint_flying(
                canvas, step >= 0 ? path[step] : lie_wait(layout, lie, clock - lie.clock).position,
                INK_TRAIL);
        lie = flight_lie(&flight);
    }
}

static bool is_on_centre(const Editor *editor)
{
    return handle_orbits(&editor->hole.layout, editor->handle) &&
           (editor->by_centre || editor->orbits_run);
}

static void mark_handle(const Editor *editor, int handle)
{
    const Canvas *canvas = &editor->canvas;
    Ink ink = *editor->fault.text ? INK_BAD : editor->holding ? INK_GOOD : INK_ACCENT;
    Disc disc = hole_disc(&editor->hole.layout, handle);
    if (is_on_centre(editor))
        disc = (Disc){editor_grip(editor), .radius = 0};
    double radius = disc.radius + MARK_GAP / canvas->scale.x;
    Vec aside = canvas->turned ? vec(0, -radius) : vec(radius, 0);
    if (editor->holding)
        canvas_circle(canvas, disc.centre, radius, 2, (Pen){ink, LAYER_DOTS, STROKE_POINT, 0});
    canvas_symbol(canvas, vec_sub(disc.centre, aside), editor->holding ? '>' : '[', ink,
                  LAYER_COMET);
    canvas_symbol(canvas, vec_add(disc.centre, aside), editor->holding ? '<' : ']', ink,
                  LAYER_COMET);
}

static void paint_cursor(const Editor *editor)
{
    const Canvas *canvas = &editor->canvas;
    const Hole *layout = &editor->hole.layout;
    int handle = editor->handle;
    surface_set_cursor(canvas->surface, canvas_cell(canvas, editor->cursor));
    if (handle != NO_HANDLE)
        mark_handle(editor, handle);
    if (editor->holding && editor->both_ends && handle_type(layout, handle)->ends > 1)
        mark_handle(editor, handle + (hole_disc(layout, handle).end ? -1 : 1));
    /* The cursor's cross is left out on a small handle, which it would hide. */
    bool large = handle_is(layout, handle, OBJECT_PLANET) ||
                 handle_is(layout, handle, OBJECT_BELT) || handle_is(layout, handle, OBJECT_NEBULA);
    large &=
        !is_on_centre(editor) || !vec_within(editor->cursor, editor_grip(editor), BLACKHOLE_RADIUS);
    if (handle == NO_HANDLE || (!editor->holding && large)) {
        Rect cell = canvas_cell(canvas, editor->cursor);
        surface_select(canvas->surface, cell);
        surface_put(canvas->surface, cell.column, cell.row, '+', INK_BRIGHT, LAYER_TEXT);
    }
}

static void describe_handle(Buffer *out, const Hole *layout, int handle)
{
    Disc disc = hole_disc(layout, handle);
    const ObjectType *type = object_type(disc.object.kind);
    buffer_text(out, type->twin ? object_keyword(layout, disc.object) : type->noun);
    *out->bytes = (char)toupper(*out->bytes);
    if (disc.object.kind == OBJECT_WORMHOLE)
        buffer_printf(out, " %c", 'A' + disc.object.index);
    if (disc.object.kind == OBJECT_BELT) {
        const Belt *belt = &layout->belts[disc.object.index];
        buffer_printf(out, " from %g %g to %g %g, bend %g", belt->end[0].x, belt->end[0].y,
                      belt->end[1].x, belt->end[1].y, belt->bend);
        return;
    }
    if (disc.object.kind != OBJECT_PLANET) {
        buffer_printf(out, " at %g %g", disc.centre.x, disc.centre.y);
        if (disc.object.kind == OBJECT_NEBULA)
            buffer_printf(out, ", radius %g", disc.radius);
        return;
    }
    const Planet *planet = &layout->planets[disc.object.index];
    const Orbit *orbit = &planet->orbit;
    buffer_printf(out, " %s %g %g, radius %g", planet_moves(planet) ? "orbiting" : "at",
                  planet->centre.x, planet->centre.y, planet->radius);
    if (planet_moves(planet))
        buffer_printf(out, ", orbit %g in %g s from %g", orbit->distance, fabs(orbit->seconds),
                      orbit->start);
}

static void paint_status(const Editor *editor)
{
    const Hole *layout = &editor->hole.layout;
    Rect field = editor->canvas.area;
    Buffer text = {0};
    Ink ink = *editor->fault.text ? INK_BAD : editor->handle == NO_HANDLE ? INK_DIM : INK_TEXT;
    if (*editor->fault.text)
        buffer_printf(&text, "Not here: %s", editor->fault.text);
    else if (editor->handle != NO_HANDLE && field.columns < TERSE_COLUMNS)
        course_file_write_object(&text, layout, hole_disc(layout, editor->handle).object);
    else if (editor->handle != NO_HANDLE)
        describe_handle(&text, layout, editor->handle);
    else
        buffer_printf(&text, "Empty space at %g %g", editor->cursor.x, editor->cursor.y);
    panel_message(editor->canvas.surface, editor->hole.name, ink, text.bytes);
    buffer_free(&text);
}

void editor_paint_header(const Editor *editor, Surface *surface, const char *middle)
{
    const DraftFile *file = &editor->file;
    const char *state = draft_is_changed(&file->draft) ? "  unsaved" : file->base ? "" : "  new";
    Writer writer = dialog_header(editor->screen.app, surface, "");
    Writer title = writer;
    title.end -= 2 + text_width(middle) + text_width(state);
    text_write(&title, INK_ACCENT, file_short_label(file->path.text));
    if (*editor->course_name && title.end - title.column > 8)
        text_printf(&title, INK_TEXT, "  %s", editor->course_name);
    Text mulligans = text_of("  %d mulligan%s", editor->mulligans, plural(editor->mulligans));
    if (editor->mulligans && text_width(mulligans.text) <= title.end - title.column)
        text_write(&title, INK_DIM, mulligans.text);
    writer.column = title.column;
    text_printf(&writer, INK_BRIGHT, "  %s", middle);
    text_write(&writer, INK_FLAME, state);
}

static void paint_key_bar(const Editor *editor, Surface *surface)
{
    const Hole *layout = &editor->hole.layout;
    int planet = handle_planet(layout, editor->handle);
    bool orbits = handle_orbits(layout, editor->handle);
    bool holding = editor->holding;
    bool empty = editor->handle == NO_HANDLE;
    bool belt = handle_is(layout, editor->handle, OBJECT_BELT);
    bool ended = !empty && handle_type(layout, editor->handle)->ends > 1;
    Text step = text_of("step %g", editor_stride(editor));
    const struct {
        bool shown;
        int action, count;
        const char *label;
    } all[] = {
        {(empty || holding) && surface->columns >= TERSE_COLUMNS, EDIT_LEFT, 4, "move"},
        {!*editor->fault.text, EDIT_GRAB, 1,
         holding ? "drop"
         : empty ? "add"
                 : "pick up"},
        {planet != NO_BODY || belt || handle_is(layout, editor->handle, OBJECT_NEBULA),
         EDIT_SMALLER, 2, belt ? "bend" : "size"},
        {belt, EDIT_GRAB_WHOLE, 1, holding && editor->both_ends ? "one end" : "both ends"},
        {orbits, EDIT_TIGHTER, 2, "orbit"},
        {orbits, EDIT_SLOWER, 2, "speed"},
        {planet != NO_BODY && !orbits, EDIT_ORBIT, 1, "orbit"},
        {!holding && !empty && handle_type(layout, editor->handle)->most > 1, EDIT_DELETE, 1,
         "delete"},
        {!holding && !empty, EDIT_CHANGE, 1, "more"},
        {holding || editor->step_size > 0, EDIT_FINE, 1, step.text},
        {ended && *editor->fault.text, EDIT_HANDLE_AFTER, 1, belt ? "other end" : "other mouth"},
        {!holding, EDIT_TEST, 1, "test"},
        {!holding, EDIT_HANDLE_AFTER, 1, "next"},
        {!holding && editor->file.draft.count > 1, EDIT_HOLE_BEFORE, 2, "hole"},
        {!holding, EDIT_SAVE, 1, "save"},
        {true, EDIT_MENU, 1, holding ? "put back" : "menu"}};
    KeyHint hints[COUNT(all)];
    int count = 0;
    for (int i = 0; i < COUNT(all); i++)
        if (all[i].shown)
            hints[count++] = (KeyHint){&editor_keys, all[i].action, all[i].count, all[i].label};
    dialog_key_bar(editor->screen.app, surface, hints, count);
}

void editor_draw(Screen *screen, Surface *surface)
{
    const Editor *editor = (Editor *)screen;
    bool set = editor->hole.par && surface->columns >= TERSE_COLUMNS;
    editor_paint_header(
        editor, surface,
        text_of("Hole %d/%d%s", editor->index + 1, editor->file.draft.count, set ? ", par set" : "")
            .text);
    editor_paint_panel(editor, surface);
    paint_cursor(editor);
    paint_key_bar(editor, surface);
    paint_status(editor);
    if (editor->orbits_run)
        paint_running(editor);
}
