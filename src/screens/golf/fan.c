#include "screens/golf/fan.h"

#include "draw/comet.h"
#include "draw/text.h"

#define GLOW 0.13          /* behind the newest trail */
#define DARK_FADE 0.5      /* into the darker eight colours */
#define DOTTED_GAP 2.0     /* dots from one mark of an older trail to the next */
#define WORTH_MARKING 30.0 /* a miss by more is not near anything */
#define NEAR_A_MOON 16.0   /* so near that it has bent the trail */
#define LABEL_STRIDE 4     /* steps from one place that is tried for a label to the next */
#define CLEAR_OF_COMET 10.0
#define DOTS_REACH 45.0
#define WELL_APART 14.0 /* a label this far from other trails cannot be taken for theirs */

Fan fan_of(const Round *round)
{
    const Played *tries[FAN_MOST];
    Fan fan = {round_lie(round), .player = round->turn, .one_colour = round->players > 1};
    HoleShots standing = round_hole_shots(round, round->hole, round->turn);
    if (standing.count > 0 && !round_last_try(round))
        fan.from = standing.shots[standing.count - 1].from;
    fan.count = round_tries(round, round->turn, fan.from, tries, FAN_MOST);
    for (int number = fan_oldest(&fan); number < fan.count; number++)
        fan.shots[number % FAN_MOST] = tries[number - fan_oldest(&fan)]->shot;
    return fan;
}

void fan_add(Fan *fan, Lie from, Shot shot)
{
    if (!lie_equal(from, fan->from))
        fan->count = 0;
    fan->from = from;
    fan->shots[fan->count++ % FAN_MOST] = shot;
}

Ink fan_ink(const Fan *fan, int number)
{
    static const Ink inks[FAN_MOST] = {INK_TRAIL, INK_THIRD, INK_SECOND, INK_ROCK, INK_FOURTH};
    return fan->one_colour ? palette_player(fan->player) : inks[number % FAN_MOST];
}

Ink fan_next_ink(const Fan *fan, Lie from)
{
    return fan_ink(fan, lie_equal(from, fan->from) ? fan->count : 0);
}

Text fan_aim(const Fan *fan, int number)
{
    Shot shot = fan->shots[number % FAN_MOST];
    return text_of(shot.wait ? "%g° %d +%d" : "%g° %d", shot_degrees(shot), shot.power, shot.wait);
}

/* Without braille a cell shows one line, which the dots of another would bend. */
static void clear_cells(const Canvas *canvas, const ShotResult *try)
{
    for (int step = 0; step < try->flight.steps; step++) {
        Rect at = canvas_cell(canvas, try->path[step]);
        Cell *cell = rect_holds(canvas->area, at.column, at.row)
                         ? surface_claim(canvas->surface, at.column, at.row, LAYER_PATH)
                         : NULL;
        if (cell)
            cell->dots = 0;
    }
}

/* Older trails fade. Where colours cannot show that, they are dotted. */
static void paint_trail(const Canvas *canvas, const ShotResult *try, Ink ink, int age)
{
    Look look = canvas->surface->look;
    bool braille = !glyph_set(look)->points;
    bool tints = palette_has_tints(look);
    Pen pen = {ink, LAYER_PATH, STROKE_LINE,
               age == 0 ? -0.1
               : tints  ? 0.2 + 0.06 * age
                        : DARK_FADE};
    if (age == 0 && !canvas->surface->saves_bytes)
        comet_paint_wake(canvas, try->path, try->flight.steps, (Shade){ink, GLOW});
    if (age == 0 || tints || (!braille && look.colors != COLORS_NONE)) {
        if (!braille)
            clear_cells(canvas, try);
        comet_paint_path(canvas, try->path, try->flight.steps, pen);
        return;
    }
    pen.stroke = STROKE_SPECK;
    for (int step = 0, marked = 0; step < try->flight.steps; step++)
        if (!vec_within(try->path[step], try->path[marked], DOTTED_GAP / canvas->scale.x))
            canvas_point(canvas, try->path[marked = step], pen);
}

/* Nearest to what it had to reach next: a dark beacon, or else the black hole. */
static void mark_nearest(const Canvas *canvas, const Hole *hole, const ShotResult *try, Ink ink)
{
    BeaconMiss beacon = result_beacon_miss(try, hole);
    Vec at = beacon.beacon == NO_BODY ? try->nearest : beacon.at;
    double miss = beacon.beacon == NO_BODY ? try->miss : beacon.miss;
    if (try->flight.outcome != OUTCOME_SUNK && miss < WORTH_MARKING &&
        !vec_within(at, try->path[0], 2 * canvas_cell_radius(canvas)))
        canvas_symbol(canvas, at, U'◆', ink, LAYER_BODY);
}

static double distance_to(const ShotResult *try, Vec point)
{
    double least = INFINITY;
    for (int step = 0; step < try->flight.steps; step += LABEL_STRIDE)
        least = fmin(least, vec_distance(try->path[step], point));
    return least;
}

/* How surely a label here would be read as that of tries[own], or -INFINITY if it would hide
 * something, or the comet might hide it. So might the aiming dots, from where the trails begin or
 * from where the newest ends. */
static double worth_of(const Canvas *canvas, Rect label, const ShotResult *tries, int count,
                       int own)
{
    Vec middle = canvas_from_cell(canvas, label.column + (label.columns - 1) / 2.0, label.row);
    for (int column = label.column; column < label.column + label.columns; column++)
        if (!rect_holds(canvas->area, column, label.row) ||
            surface_cell(canvas->surface, column, label.row)->layer >= LAYER_PATH ||
            vec_within(canvas_from_cell(canvas, column, label.row),
                       tries[count - 1].flight.position, CLEAR_OF_COMET))
            return -INFINITY;
    double apart = WELL_APART;
    for (int i = 0; i < count; i++)
        if (i != own)
            apart = fmin(apart, distance_to(&tries[i], middle) - distance_to(&tries[own], middle));
    double from_dots = fmin(vec_distance(middle, tries[own].path[0]),
                            vec_distance(middle, tries[count - 1].flight.position));
    return apart + fmin(from_dots, DOTS_REACH) / 3;
}

static Rect place_label(const Canvas *canvas, const ShotResult *tries, int count, int own,
                        const char *text)
{
    int width = text_width(text);
    const int sides[][2] = {{1, 0}, {-width, 0}, {-width / 2, -1}, {-width / 2, 1}};
    Rect best = {0};
    double most = 0;
    for (int step = 0; step < tries[own].flight.steps; step += LABEL_STRIDE) {
        Rect on = canvas_cell(canvas, tries[own].path[step]);
        for (int side = 0; side < COUNT(sides); side++) {
            Rect label = {on.column + sides[side][0], on.row + sides[side][1], width, 1};
            double worth = worth_of(canvas, label, tries, count, own);
            if (worth > most) {
                most = worth;
                best = label;
            }
        }
    }
    /* With a cell to spare at each end, where that is free, so that two never run together. */
    for (int column = best.column - 1; best.columns && column <= best.column + best.columns;
         column++)
        if (rect_holds(canvas->area, column, best.row) &&
            surface_cell(canvas->surface, column, best.row)->layer < LAYER_PATH)
            surface_put(canvas->surface, column, best.row, ' ', INK_TEXT, LAYER_BODY);
    return best;
}

static bool is_repeated(const ShotResult *tries, int count, int own)
{
    for (int later = own + 1; later < count; later++)
        if (shot_equal(tries[later].shot, tries[own].shot))
            return true;
    return false;
}

void fan_paint(Fan *fan, const Canvas *canvas, const Hole *hole, bool marked)
{
    ShotResult tries[FAN_MOST];
    int oldest = fan_oldest(fan);
    int count = fan->count - oldest;
    for (int i = 0; i < count; i++) {
        result_fly(&tries[i], hole, fan->from, fan->shots[(oldest + i) % FAN_MOST], 0);
        paint_trail(canvas, &tries[i], fan_ink(fan, oldest + i), count - 1 - i);
    }
    for (int i = 0; marked && i < count; i++) {
        Ink ink = fan_ink(fan, oldest + i);
        comet_paint_meetings(canvas, hole, fan->from, tries[i].shot, NEAR_A_MOON,
                             (Pen){ink, LAYER_PATH, STROKE_SPECK, 0.35});
        mark_nearest(canvas, hole, &tries[i], ink);
    }
    for (int age = 0; age < count; age++) {
        int i = count - 1 - age;
        fan->labels[(oldest + i) % FAN_MOST] =
            marked && !is_repeated(tries, count, i)
                ? place_label(canvas, tries, count, i, fan_aim(fan, oldest + i).text)
                : (Rect){0};
    }
}

void fan_draw_labels(const Fan *fan, Surface *surface)
{
    for (int number = fan_oldest(fan); number < fan->count; number++) {
        Rect label = fan->labels[number % FAN_MOST];
        bool clear = label.columns > 0;
        for (int i = 0; i < label.columns; i++)
            clear &= surface_cell(surface, label.column + i, label.row)->code == ' ';
        Writer writer = text_line(surface, label, 0);
        if (clear)
            text_write(&writer, fan_ink(fan, number), fan_aim(fan, number).text);
    }
}
