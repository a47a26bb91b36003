#include "draw/chart.h"

#include <limits.h>

#include "draw/climate.h"
#include "draw/field.h"
#include "draw/medal.h"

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

#define TREND_LEAST_SPAN 6 /* strokes */
#define TREND_FILL 0.22

/* The plot of a handicap, on a canvas whose units are dots. */
typedef struct {
    Canvas canvas;
    const Progress *progress;
    int best, worst; /* the scores of its first row and its last */
} Trend;

static double trend_y(const Trend *trend, double over)
{
    Rect area = trend->canvas.area;
    double part = (over - trend->best) / (trend->worst - trend->best);
    return (area.row + 0.5 + part * (area.rows - 1)) * CELL_DOT_ROWS;
}

/* A lone round is in the middle. */
static double trend_x(const Trend *trend, int index)
{
    Rect area = trend->canvas.area;
    int last = trend->progress->count - 1;
    double part = last ? (double)index / last : 0.5;
    return (area.column + 0.5 + part * (area.columns - 1)) * CELL_DOT_COLUMNS;
}

static double handicap_y(const Trend *trend, double x)
{
    const TrendPoint *points = trend->progress->trend;
    int last = trend->progress->count - 1;
    double left = trend_x(trend, 0);
    double at = last ? real_clamp((x - left) / (trend_x(trend, last) - left), 0, 1) * last : 0;
    int before = points[(int)floor(at)].handicap;
    int after = points[int_min((int)floor(at) + 1, last)].handicap;
    return trend_y(trend, (before + (after - before) * (at - floor(at))) / 10);
}

/* The glow under the line fades toward the foot of the plot. */
static double trend_fill(const void *data, Vec point)
{
    const Trend *trend = data;
    double below = point.y - handicap_y(trend, point.x);
    double height = trend->canvas.area.rows * CELL_DOT_ROWS;
    return below < 0 ? 0 : TREND_FILL * fmax(1 - below / height, 0);
}

static void paint_trend_scale(const Trend *trend)
{
    Surface *surface = trend->canvas.surface;
    Rect plot = trend->canvas.area;
    Rect left = {plot.column - AXIS_COLUMNS, 0, AXIS_COLUMNS - 1, surface->rows};
    int step = label_step(trend->worst - trend->best, plot.rows - 1,
                          plot.rows > 4 * LABEL_ROWS ? LABEL_ROWS : 1);
    for (int over = trend->best; over <= trend->worst; over++) {
        int row = (int)floor(trend_y(trend, over) / CELL_DOT_ROWS);
        if (over % step == 0)
            text_right(text_line(surface, left, row), INK_DIM,
                       over ? score_to_par(over).text : "par");
        for (int column = 0; over == 0 && column < plot.columns; column += 2)
            surface_put(surface, plot.column + column, row, U'·', INK_FAINT, LAYER_PATH);
    }
}

static void paint_trend_dates(const Progress *progress, Writer writer)
{
    Day days[] = {progress->trend[0].round->date, progress->trend[progress->count - 1].round->date};
    Text labels[2];
    for (int i = 0; i < COUNT(days); i++)
        labels[i] = text_of(" %d %.3s ", day_date(days[i]).day, day_month_name(days[i]));
    if (days[0] == days[1]) {
        text_centre(writer, INK_DIM, labels[0].text);
        return;
    }
    text_write(&writer, INK_DIM, labels[0].text);
    text_right(writer, INK_DIM, labels[1].text);
}

void chart_paint_trend(Surface *surface, Rect room, const Progress *progress)
{
    Rect plot = {room.column + AXIS_COLUMNS, room.row + 1, room.columns - AXIS_COLUMNS - 1,
                 room.rows - 2};
    Rect frame = {plot.column - 1, room.row, plot.columns + 2, room.rows};
    if (progress->count == 0) {
        static const char words[] = "Each DAILY or seed that you finish without help adds a mark.";
        Rect text = {room.column + 4, room.row + room.rows / 2 - 1, room.columns - 8, 3};
        surface_frame(surface, room, INK_EDGE, LAYER_PATH);
        text_wrap(surface, text, INK_DIM, words);
        return;
    }
    Trend trend = {{surface, plot, .scale = vec(1, 1)}, progress, INT_MAX, INT_MIN};
    for (int i = 0; i < progress->count; i++) {
        const TrendPoint *point = &progress->trend[i];
        double over = point->round->strokes - point->round->par;
        trend.best = int_min(trend.best, (int)floor(fmin(over, point->handicap / 10.0)));
        trend.worst = int_max(trend.worst, (int)ceil(fmax(over, point->handicap / 10.0)));
    }
    int spare = int_max(TREND_LEAST_SPAN - (trend.worst - trend.best), 0);
    trend.best -= spare / 2;
    trend.worst += spare - spare / 2;

    Vec corner = vec(plot.column * CELL_DOT_COLUMNS, plot.row * CELL_DOT_ROWS);
    int dots = plot.columns * CELL_DOT_COLUMNS;
    if (surface->look.colors == COLORS_DIRECT) /* with fewer colours the glow hides the marks */
        light_mist(&trend.canvas, corner, dots + plot.rows * CELL_DOT_ROWS, INK_TRAIL, trend_fill,
                   &trend);
    surface_frame(surface, frame, INK_EDGE, LAYER_PATH);
    Writer title = text_line(surface, (Rect){plot.column, frame.row, plot.columns, 1}, 0);
    text_write(&title, INK_DIM, " better ↑ ");
    title.column = plot.column;
    title.row += frame.rows - 1;
    paint_trend_dates(progress, title);
    paint_trend_scale(&trend);
    for (int i = 0; i < progress->count; i++) {
        const RoundSummary *round = progress->trend[i].round;
        Vec at = vec(trend_x(&trend, i), trend_y(&trend, round->strokes - round->par));
        canvas_symbol(&trend.canvas, at, U'•', round->medal ? medal_ink(round->medal) : INK_DIM,
                      progress->count > 1 ? LAYER_BODY : LAYER_LABEL);
    }
    for (int x = (int)corner.x; x < (int)corner.x + dots - 1; x++)
        canvas_line(&trend.canvas, vec(x, handicap_y(&trend, x)),
                    vec(x + 1, handicap_y(&trend, x + 1)),
                    (Pen){INK_TRAIL, LAYER_TRAIL, STROKE_LINE, 0});
}
