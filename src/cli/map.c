/* The shot map, printed as a picture or as data. */
#include "cli/command.h"

#include <unistd.h>

#include "cli/session.h"
#include "draw/chart.h"
#include "draw/climate.h"
#include "draw/print.h"
#include "formats/settings.h"
#include "generator/course_id.h"
#include "io/json.h"
#include "solver/solver.h"
#include "term/info.h"
#include "term/tty.h"
#include "text/busy.h"

#define PLAIN_COLUMNS 77 /* with the axes, five degrees to a column */
#define LEAST_COLUMNS 41
#define MOST_COLUMNS 185
#define PICTURE_ROWS 25 /* five points of power to a row */

static bool find_lie(const Invocation *call, const Hole *hole, Lie *lie, Error *error)
{
    *lie = lie_tee(hole);
    for (int i = 1; i < call->count; i++) {
        Shot shot;
        Flight flight;
        if (!shot_parse(call->arguments[i], &shot, error))
            return false;
        flight_simulate(&flight, hole, *lie, shot, NULL);
        if (flight.outcome == OUTCOME_SUNK)
            return error_set(error, "shot %d, %s, sinks the comet, which leaves no lie to map", i,
                             shot_text(shot).text);
        *lie = flight_lie(&flight);
    }
    return true;
}

/* One power's angles, as runs that end alike. */
static void write_runs(Buffer *out, const ShotMap *map, int row)
{
    json_open(out, "runs", '[');
    for (int first = 0, end = 1; first < map->grid.columns; first = end++) {
        Fate fate = shotmap_fate(map, first, row);
        while (end < map->grid.columns && shotmap_fate(map, end, row) == fate)
            end++;
        json_open(out, NULL, '{');
        json_real(out, "from", shot_degrees(shotgrid_shot(&map->grid, first, row)));
        json_real(out, "to", shot_degrees(shotgrid_shot(&map->grid, end - 1, row)));
        json_text(out, "outcome", outcome_name(fate_outcome(fate)));
        if (fate_planet(fate) != NO_BODY)
            json_int(out, "planet", fate_planet(fate) + 1);
        if (fate_belt(fate) != NO_BODY)
            json_int(out, "belt", fate_belt(fate) + 1);
        if (fate_lights(fate))
            json_bool(out, "lights", true);
        json_close(out, '{');
    }
    json_close(out, '[');
}

static void write_json(Buffer *out, const ShotMap *map, int number, Lie lie)
{
    for (int row = map->grid.rows - 1; row >= 0; row--) {
        json_begin(out);
        json_int(out, "hole", number);
        json_real(out, "x", lie.position.x);
        json_real(out, "y", lie.position.y);
        json_int(out, "power", shotgrid_shot(&map->grid, 0, row).power);
        write_runs(out, map, row);
        json_end(out);
    }
}

/* The settings are only read: a bad line in them is for the game to complain of. */
static Look choose_look(Invocation *call)
{
    Settings settings = {0};
    call->profile.read_only = true;
    session_settings(call, &settings);
    buffer_clear(&call->profile.notices);
    Look look = terminal_info_look((Look){(Glyphs)settings.value[SETTING_GLYPHS],
                                          .colors = (Colors)settings.value[SETTING_COLORS]});
    settings_free(&settings);
    if (call->options.number[OPTION_COLOR] == COLOR_AUTO &&
        (!isatty(STDOUT_FILENO) || terminal_info_look((Look){0}).colors == COLORS_NONE))
        look.colors = COLORS_NONE;
    return look;
}

/* A course file has no palette of its own, and gets the first. */
static int find_climate(const Invocation *call, int number)
{
    CourseId id;
    bool named =
        course_id_parse(call->arguments[0], profile_today(&call->profile), &id, &(Error){""});
    return named ? climate_of(&id, number - 1) : 0;
}

static void write_picture(Buffer *out, Look look, const ShotMap *map, const CourseHole *hole,
                          int number, int climate, Lie lie)
{
    Surface surface = {.look = look};
    int columns = isatty(STDOUT_FILENO) ? tty_size().columns - 1 : PLAIN_COLUMNS;
    surface_resize(&surface, int_clamp(columns, LEAST_COLUMNS, MOST_COLUMNS), PICTURE_ROWS);
    Rect all = surface_rect(&surface);
    Rect plot = chart_plot((Rect){0, 1, all.columns, all.rows - 2});
    MapView view = mapview_at(search_straight_shot(&hole->layout, lie), 0, plot.columns, plot.rows);
    Writer writer = text_line(&surface, all, 0);
    text_printf(&writer, INK_BRIGHT, "Hole %d", number);
    text_printf(&writer, INK_TEXT, ", from %.1f %.1f%s%s", lie.position.x, lie.position.y,
                *hole->name ? ": " : "", hole->name);
    chart_paint(&surface, plot, &view, map, &hole->layout, climate);
    chart_paint_legend(&surface, (Rect){0, all.rows - 1, all.columns, 1}, map, &hole->layout,
                       climate);
    print_surface(out, &surface);
    surface_free(&surface);
}

Status command_map(Invocation *call)
{
    int number = int_max(call->options.number[OPTION_HOLE], 1);
    CourseHole hole;
    Lie lie;
    Error error;
    if (!command_load_hole(call, &hole))
        return STATUS_BAD;
    if (!find_lie(call, &hole.layout, &lie, &error))
        return command_fail("%s", error.text);

    ShotMap map = {0};
    Buffer out = {0};
    Busy busy;
    shotmap_fill(&map, &hole.layout, lie, mapview_grid(1, 0),
                 busy_begin(&busy, "Flying every shot"));
    busy_end(&busy);
    if (call->json)
        write_json(&out, &map, number, lie);
    else
        write_picture(&out, choose_look(call), &map, &hole, number, find_climate(call, number),
                      lie);
    shotmap_free(&map);
    console_print(&out);
    return STATUS_DONE;
}
