#include "draw/chart.h"

#include "draw/field.h"

#define AXIS_COLUMNS 4 /* "100" and the frame */
#define LABEL_COLUMNS 7
#define LABEL_ROWS 2
#define LANDING_SHADE 2

static const struct {
    const char *label;
    uint32_t code, ascii;
    Ink ink;
} marks[] = {
    [OUTCOME_FLYING] = {"", ' ', ' ', INK_TEXT},
    [OUTCOME_SUNK] = {"sinks", U'█', '#', INK_HOLE},
    [OUTCOME_LANDED] = {"lands", U'░', ':', INK_TEXT},
    [OUTCOME_LOST] = {"lost", U'·', '.', INK_FAINT},
    [OUTCOME_STOPPED] = {"adrift", '~', '~', INK_GHOST},
    [OUTCOME_TIMEOUT] = {"times out", '=', '=', INK_RING},
};

static uint32_t mark_of(const Surface *surface, Outcome outcome)
{
    return surface->look.glyphs == GLYPHS_ASCII ? marks[outcome].ascii : marks[outcome].code;
}

/* For a cell in which fewer than half of the shots sink. */
static uint32_t narrow_mark(const Surface *surface)
{
    return glyph_for_symbol(surface->look.glyphs, U'•');
}

Rect chart_plot(Rect room)
{
    return (Rect){room.column + AXIS_COLUMNS, room.row + 1,
                  int_clamp(room.columns - AXIS_COLUMNS - 1, 1, SHOT_TURN),
                  int_clamp(room.rows - 3, 1, SHOT_MAX_POWER)};
}

/* The quarters of a cell in which something sinks. */
static uint32_t quadrants(const ShotMap *map, Patch patch)
{
    static const uint32_t codes[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    int bits = 0;
    for (int i = 0; i < 4; i++) {
        Patch part = {patch.angle + i % 2 * (patch.angles / 2), (patch.angles + 1) / 2,
                      patch.power - i / 2 * (patch.powers / 2), (patch.powers + 1) / 2};
        bits |= (mapview_summary(map, part).sunk > 0) << i;
    }
    return codes[bits];
}

static void paint_cell(Surface *surface, Rect at, const ShotMap *map, Patch patch, const Hole *hole)
{
    PatchSummary summary = mapview_summary(map, patch);
    uint32_t code = mark_of(surface, summary.outcome);
    Ink ink = marks[summary.outcome].ink;
    if (summary.outcome == OUTCOME_LANDED)
        ink = hole->planets[summary.planet].repulsor
                  ? INK_REPULSOR
                  : palette_planet(field_hue(hole, summary.planet), LANDING_SHADE);
    else if (summary.sunk && surface->look.glyphs == GLYPHS_BRAILLE)
        code = quadrants(map, patch);
    else if (summary.sunk && 2 * summary.sunk < summary.shots)
        code = narrow_mark(surface);
    surface_put(surface, at.column, at.row, code, ink, LAYER_BODY);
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
        surface_put(surface, plot.column + column, writer.row - 1,
                    surface->look.glyphs == GLYPHS_ASCII ? '+' : U'┬', INK_EDGE, LAYER_PATH);
        if (writer.column + text_width(label.text) <= writer.end)
            text_write(&writer, INK_DIM, label.text);
    }
}

void chart_paint(Surface *surface, Rect plot, const MapView *view, const ShotMap *map,
                 const Hole *hole)
{
    paint_axes(surface, plot, view);
    for (int column = 0; column < view->columns; column++)
        for (int row = 0; row < view->rows; row++)
            paint_cell(surface, (Rect){plot.column + column, plot.row + row, 1, 1}, map,
                       mapview_patch(view, column, row), hole);
}

void chart_paint_cursor(Surface *surface, Rect plot, int column, int row)
{
    Glyphs glyphs = surface->look.glyphs;
    column += plot.column;
    row += plot.row;
    surface_fill(surface, (Rect){column, row, 1, 1}, INK_BAR);
    surface_put(surface, column, row, '+', INK_BRIGHT, LAYER_TEXT);
    surface_put(surface, plot.column - 1, row, glyph_for_symbol(glyphs, U'▸'), INK_ACCENT,
                LAYER_TEXT);
    surface_put(surface, column, plot.row + plot.rows, '^', INK_ACCENT, LAYER_TEXT);
}

static void write_mark(Writer *writer, uint32_t code, Ink ink)
{
    if (writer->column < writer->end)
        surface_put(writer->surface, writer->column++, writer->row, code, ink, LAYER_TEXT);
}

void chart_paint_legend(Writer writer, const ShotMap *map)
{
    const Surface *surface = writer.surface;
    int total = map->grid.columns * map->grid.rows;
    bool roomy = writer.end - writer.column >= 72;
    for (Outcome outcome = OUTCOME_SUNK; outcome <= OUTCOME_TIMEOUT; outcome++) {
        int count = shotmap_count(map, outcome);
        double percent = 100.0 * count / int_max(total, 1);
        if (count == 0 && outcome != OUTCOME_SUNK)
            continue;
        write_mark(&writer, mark_of(surface, outcome), marks[outcome].ink);
        if (outcome == OUTCOME_SUNK && surface->look.glyphs != GLYPHS_BRAILLE)
            write_mark(&writer, narrow_mark(surface), marks[outcome].ink);
        text_printf(&writer, INK_TEXT, " %s",
                    outcome == OUTCOME_TIMEOUT && !roomy ? "time" : marks[outcome].label);
        if (roomy && total > 0)
            text_printf(&writer, INK_DIM, percent < 10 ? " %.2g%%" : " %.0f%%", percent);
        writer.column += roomy ? 2 : 1;
    }
}

void chart_paint_path(const Canvas *canvas, const Vec *path, int steps, Ink ink)
{
    if (canvas->surface->look.glyphs == GLYPHS_BRAILLE) {
        field_paint_path(canvas, path, 0, steps, 1, (Pen){ink, LAYER_PATH, STROKE_LINE});
        return;
    }
    for (int i = 0; i < steps; i++)
        canvas_symbol(canvas, path[i], U'•', ink, LAYER_PATH);
}
