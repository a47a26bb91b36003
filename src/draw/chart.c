#include "draw/chart.h"

#include "draw/climate.h"
#include "draw/field.h"

#define AXIS_COLUMNS 4 /* "100" and the frame */
#define LABEL_COLUMNS 7
#define LABEL_ROWS 2
#define MOST_SWATCHES 3 /* of the planets' colours, in the legend */
/* On a terminal with tints an outcome is an area of colour, and elsewhere it is a character. */
static const struct {
    const char *label;
    uint32_t code;
    Shade shade;
} marks[] = {
    [OUTCOME_FLYING] = {"", ' ', {INK_SPACE, 0}},
    [OUTCOME_SUNK] = {"sinks", U'█', {INK_HOLE, 0.8}},
    [OUTCOME_LANDED] = {"lands", U'░', {INK_ROCK, 0.36}},
    [OUTCOME_LOST] = {"lost", U'·', {INK_SPACE, 0}},
    [OUTCOME_STOPPED] = {"adrift", '~', {INK_GHOST, 0.2}},
    [OUTCOME_TIMEOUT] = {"times out", '=', {INK_GLOW, 0.45}},
};

#define NARROW_MARK U'•'   /* for a cell in which fewer than half of the shots sink */
#define LIGHTING_MARK U'◆' /* for one in which some shot lights a beacon */
static const Shade lighting = {INK_GOLD, 0.68};

static bool is_tinted(const Surface *surface)
{
    return palette_has_tints(surface->look) && glyph_has_block(surface->look, U'▐');
}

static void paint_mark(Surface *surface, int column, int row, uint32_t code,
                       const Shade quarters[4], Layer layer)
{
    if (is_tinted(surface) &&
        quarters[0].ink + quarters[1].ink + quarters[2].ink + quarters[3].ink != INK_SPACE)
        light_quarters(surface, column, row, quarters, layer);
    else
        surface_put(surface, column, row, code,
                    quarters[0].ink == INK_SPACE ? INK_STAR : quarters[0].ink, layer);
}

Rect chart_plot(Rect room)
{
    return (Rect){room.column + AXIS_COLUMNS, room.row + 1,
                  int_clamp(room.columns - AXIS_COLUMNS - 1, 1, SHOT_TURN),
                  int_clamp(room.rows - 3, 1, SHOT_MAX_POWER)};
}

static Ink ink_of(const Hole *hole, int climate, int planet)
{
    return hole->planets[planet].repulsor ? INK_REPULSOR
                                          : climate_texture(climate, field_kind(hole, planet))->ink;
}

/* A climate has few colours, so planets that share one differ in brightness. */
static Shade landing_shade(const Hole *hole, int climate, int planet)
{
    Shade shade = {ink_of(hole, climate, planet), marks[OUTCOME_LANDED].shade.level};
    int alike = 0;
    for (int i = 0; i < planet; i++)
        alike += ink_of(hole, climate, i) == shade.ink;
    shade.level += 0.11 * (alike % 3);
    return shade;
}

static Shade belt_shade(int belt)
{
    return (Shade){INK_BELT, 0.5 + 0.12 * (belt % 2)};
}

static Shade shade_of(PatchSummary summary, const Hole *hole, int climate)
{
    int planet = fate_planet(summary.fate);
    if (fate_lights(summary.fate))
        return lighting;
    if (planet != NO_BODY)
        return landing_shade(hole, climate, planet);
    if (summary.outcome == OUTCOME_LANDED)
        return belt_shade(fate_belt(summary.fate));
    return marks[summary.outcome].shade;
}

static void paint_cell(Surface *surface, Rect at, const ShotMap *map, Patch patch, const Hole *hole,
                       int climate)
{
    PatchSummary summary = mapview_summary(map, patch);
    Shade quarters[4];
    for (int i = 0; i < 4; i++) {
        Patch part = {patch.angle + i % 2 * (patch.angles / 2), (patch.angles + 1) / 2,
                      patch.power - i / 2 * (patch.powers / 2), (patch.powers + 1) / 2};
        quarters[i] =
            shade_of(is_tinted(surface) ? mapview_summary(map, part) : summary, hole, climate);
    }
    paint_mark(surface, at.column, at.row,
               summary.sunk && 2 * summary.sunk < summary.shots ? NARROW_MARK
               : fate_lights(summary.fate)                      ? LIGHTING_MARK
                                                                : marks[summary.outcome].code,
               quarters, LAYER_BODY);
}

/* The least of the round steps that leaves `room` cells between labels. */
static int label_step(int units, int cells, int room)
{
    static const int steps[] = {1, 2, 5, 10, 20, 50, 100, 150, 300, 450, 600, 900, 1800};
    int i = 0;
    while (i + 1 < COUNT(steps) && steps[i] * cells < room * units)
        i++;
    return steps[i];
}

static void paint_axes(Surface *surface, Rect plot, const MapView *view)
{
    Rect frame = {plot.column - 1, plot.row - 1, plot.columns + 2, plot.rows + 2};
    Rect left = {plot.column - AXIS_COLUMNS, plot.row, AXIS_COLUMNS - 1, plot.rows};
    Patch whole = view->whole;
    int column = 0;
    int row = 0;
    surface_frame(surface, frame, INK_EDGE, LAYER_PATH);
    Writer title = text_line(surface, frame, 0);
    title.column++;
    text_write(&title, INK_DIM, " power ↑  angle → ");

    int step = label_step(whole.powers, plot.rows, LABEL_ROWS);
    for (int power = step; power <= SHOT_MAX_POWER; power += step) {
        if (mapview_find(view, (Shot){whole.angle, power, 0}, &column, &row))
            text_right(text_line(surface, left, row), INK_DIM, text_of("%d", power).text);
    }
    step = label_step(whole.angles, plot.columns, LABEL_COLUMNS);
    for (int angle = 0; angle < SHOT_TURN; angle += step) {
        Shot shot = {angle, whole.power, 0};
        if (!mapview_find(view, shot, &column, &row))
            continue;
        Text label = text_of("%g", shot_degrees(shot));
        Writer writer = {surface, plot.column + column - (text_width(label.text) - 1) / 2,
                         frame.row + frame.rows, frame.column + frame.columns};
        surface_put(surface, plot.column + column, writer.row - 1, U'┬', INK_EDGE, LAYER_PATH);
        if (writer.column + text_width(label.text) <= writer.end)
            text_write(&writer, INK_DIM, label.text);
    }
}

void chart_paint(Surface *surface, Rect plot, const MapView *view, const ShotMap *map,
                 const Hole *hole, int climate)
{
    paint_axes(surface, plot, view);
    for (int column = 0; column < view->columns; column++)
        for (int row = 0; row < view->rows; row++)
            paint_cell(surface, (Rect){plot.column + column, plot.row + row, 1, 1}, map,
                       mapview_patch(view, column, row), hole, climate);
}

void chart_paint_cursor(Surface *surface, Rect plot, int column, int row)
{
    column += plot.column;
    row += plot.row;
    surface_select(surface, (Rect){column, row, 1, 1});
    surface_put(surface, column, row, '+', INK_BRIGHT, LAYER_TEXT);
    surface_put(surface, plot.column - 1, row, U'▸', INK_ACCENT, LAYER_TEXT);
    surface_put(surface, column, plot.row + plot.rows, '^', INK_ACCENT, LAYER_TEXT);
}

static void write_mark(Writer *writer, uint32_t code, Shade shade)
{
    if (writer->column < writer->end)
        paint_mark(writer->surface, writer->column++, writer->row, code,
                   (Shade[]){shade, shade, shade, shade}, LAYER_TEXT);
}

/* A `total` of 0 leaves out the figure. */
static void write_share(Writer *writer, const char *label, int count, int total)
{
    double percent = 100.0 * count / int_max(total, 1);
    text_printf(writer, INK_TEXT, " %s", label);
    if (total > 0)
        text_printf(writer, INK_DIM, percent < 10 ? " %.2g%%" : " %.0f%%", percent);
    writer->column += total > 0 ? 2 : 1;
}

void chart_paint_legend(Surface *surface, Rect area, const ShotMap *map, const Hole *hole,
                        int climate)
{
    bool listed = area.rows > 1;
    bool roomy = listed || area.columns >= 72;
    int total = roomy ? map->grid.columns * map->grid.rows : 0;
    int lights = shotmap_count_lights(map);
    int line = 0;
    Writer writer = text_line(surface, area, line++);
    if (lights > 0) {
        write_mark(&writer, LIGHTING_MARK, lighting);
        write_share(&writer, "lights", lights, total);
    }
    for (Outcome outcome = OUTCOME_SUNK; outcome <= OUTCOME_TIMEOUT; outcome++) {
        int count = shotmap_count(map, outcome);
        if (count == 0 && (outcome != OUTCOME_SUNK || lights > 0))
            continue;
        if (listed && writer.column > area.column)
            writer = text_line(surface, area, line++);
        int planets = outcome == OUTCOME_LANDED && is_tinted(surface) ? hole->planet_count : 0;
        for (int i = 0; i < int_min(planets, MOST_SWATCHES); i++)
            write_mark(&writer, marks[outcome].code, landing_shade(hole, climate, i));
        if (outcome == OUTCOME_LANDED && is_tinted(surface) && hole->belt_count > 0)
            write_mark(&writer, marks[outcome].code, belt_shade(0));
        else if (planets == 0)
            write_mark(&writer, marks[outcome].code, marks[outcome].shade);
        if (outcome == OUTCOME_SUNK && !is_tinted(surface))
            write_mark(&writer, NARROW_MARK, marks[outcome].shade);
        write_share(&writer, outcome == OUTCOME_TIMEOUT && !roomy ? "time" : marks[outcome].label,
                    count, total);
    }
}
