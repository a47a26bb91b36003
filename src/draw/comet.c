#include "draw/comet.h"

#include "core/stepclock.h"
#include "draw/terrain.h"

#define WAKE_DOTS 4.5
#define WAKE_POINTS 200
#define MEETING_STEPS (4 * STEPS_PER_SECOND)
#define SLOW_LINK_STRIDE 30 /* steps */
#define TAIL_STEPS 36
#define TAIL_PARTS 4
#define SLOW_LINK_PARTS 2
#define STUB_DOTS 4
#define BLOCKING_REACH 7.0 /* of the ground that is marked, to each side of where it is hit */
#define DOT_GAP 3.6        /* radii, at least, from one aiming dot to the next that is shown */

static double head_dots(const Canvas *canvas)
{
    return fmax(COMET_RADIUS * canvas->scale.x, canvas->scale.x > 0.6 ? 2 : 1.5);
}

static void paint_head(const Canvas *canvas, Vec position)
{
    canvas_spot(canvas, position, head_dots(canvas), U'◉',
                (Pen){INK_COMET, LAYER_COMET, STROKE_FILL, 0});
}

void comet_paint(const Canvas *canvas, Vec position, Ink ink)
{
    double head = head_dots(canvas) / canvas->scale.x;
    paint_head(canvas, position);
    light_halo(canvas, position, 0.6 * head, 2.4 * head + 1.6 / canvas->scale.x,
               (Shade){ink, 0.68});
}

void comet_paint_flying(const Canvas *canvas, Vec position, Ink ink)
{
    if (canvas->surface->saves_bytes)
        paint_head(canvas, position);
    else
        comet_paint(canvas, position, ink);
}

void comet_paint_rival(const Canvas *canvas, Vec position, uint32_t mark, Ink ink)
{
    double head = head_dots(canvas) / canvas->scale.x;
    canvas_symbol(canvas, position, mark, ink, LAYER_LABEL);
    light_flash(canvas, position, 0.5 * head, 2.2 * head, (Shade){ink, 0.3});
}

/* The point of the ground that a landed comet has hit which is nearest to `point`. */
static Vec ground_near(const Flight *flight, Vec point)
{
    if (flight->planet == NO_BODY)
        return belt_nearest(&flight->hole->belts[flight->belt], point);
    Vec centre = flight->planets[flight->planet];
    return vec_along(centre, vec_unit(vec_sub(point, centre)),
                     flight->hole->planets[flight->planet].radius);
}

static Shade shade_blocking(const void *flight, Vec point, Vec at)
{
    bool rock =
        vec_within(at, vec(0, 0), 1) && vec_within(point, ground_near(flight, point), BELT_RADIUS);
    return (Shade){rock ? INK_BAD : INK_SPACE, 0.6};
}

/* A shot that lands at once has no dots outside the comet's own picture. So the ground that stops
 * it turns red, and a stub that ends in a cross shows where it points. */
static void paint_blocked(const Canvas *canvas, const Flight *flight, double dot_radius)
{
    Vec way = vec_scale(vec_unit(flight->velocity), DOT_GAP * dot_radius / canvas->scale.x);
    light_shape(canvas, &(Shape){ground_near(flight, flight->position), BLOCKING_REACH,
                                 shade_blocking, flight, .layer = LAYER_TRAIL});
    for (int i = 1; i < STUB_DOTS; i++)
        canvas_spot(canvas, vec_along(flight->position, way, i), dot_radius, 0,
                    (Pen){INK_BAD, LAYER_DOTS, STROKE_POINT, 0});
    canvas_symbol(canvas, vec_along(flight->position, way, STUB_DOTS), 'x', INK_BAD, LAYER_LABEL);
}

void comet_paint_aim(const Canvas *canvas, const Preview *preview, bool warn, int step)
{
    const Layer layer = LAYER_DOTS;
    const Flight *flight = &preview->flight;
    Pen pen = {warn ? INK_BAD : INK_DOTS, layer, STROKE_POINT, 0};
    double dot_radius = fmax(1, 0.6 * canvas->scale.x);
    for (int i = preview->count - 1, shown = i; i >= step / PREVIEW_STEPS_PER_DOT; i--) {
        if (i < shown && vec_within(preview->dots[i], preview->dots[shown],
                                    DOT_GAP * dot_radius / canvas->scale.x))
            continue;
        canvas_spot(canvas, preview->dots[shown = i], dot_radius, 0, pen);
    }
    Vec end = vec(real_clamp(flight->position.x, 0, FIELD_WIDTH),
                  real_clamp(flight->position.y, 0, FIELD_HEIGHT));
    if (flight->outcome == OUTCOME_SUNK)
        canvas_symbol(canvas, flight->hole->blackhole, U'★', INK_ACCENT, layer);
    else if (flight->outcome == OUTCOME_LANDED && preview->count < 2 && step == 0)
        paint_blocked(canvas, flight, dot_radius);
    else if (flight->outcome == OUTCOME_LANDED && preview->count > 0)
        canvas_symbol(canvas, end, U'○', pen.ink, layer);
    else if (flight->outcome == OUTCOME_LOST)
        canvas_symbol(canvas, end, 'X', INK_BAD, layer);
}

void comet_paint_meetings(const Canvas *canvas, const Hole *hole, Lie from, Shot shot,
                          double within, Pen pen)
{
    Flight flight;
    double least[HOLE_MAX_PLANETS];
    int clocks[HOLE_MAX_PLANETS] = {0};
    for (int i = 0; i < hole->planet_count; i++)
        least[i] = INFINITY;
    flight_launch(&flight, hole, from, shot);
    for (bool flying = hole_moves(hole); flying && flight.steps < MEETING_STEPS;) {
        flying = flight_step(&flight);
        for (int i = 0; i < hole->planet_count; i++) {
            double gap = vec_distance(flight.position, flight.planets[i]) - hole->planets[i].radius;
            clocks[i] = gap < least[i] ? flight.clock : clocks[i];
            least[i] = real_min(least[i], gap);
        }
    }
    /* On a slow link an outline moves in strides, or it would be redrawn at every change of aim. */
    int stride = canvas->surface->saves_bytes ? SLOW_LINK_STRIDE : 1;
    for (int i = 0; i < hole->planet_count; i++)
        if (planet_moves(&hole->planets[i]) && least[i] < within)
            canvas_circle(
                canvas,
                planet_position(&hole->planets[i], (clocks[i] + stride / 2) / stride * stride),
                hole->planets[i].radius, 1, pen);
}

void comet_paint_forecast(const Canvas *canvas, const Preview *preview, BeaconSet lit)
{
    const Flight *flight = &preview->flight;
    const Hole *hole = flight->hole;
    comet_paint_meetings(canvas, hole, flight->from, preview->shot, INFINITY,
                         (Pen){INK_CREAM, LAYER_PATH, STROKE_LINE, 0.2});
    for (int i = 0; i < hole->beacon_count; i++) {
        if (!((flight->lit & ~lit) >> i & 1))
            continue;
        beacon_paint(canvas, hole->beacons[i], BEACON_AIMED_AT);
        canvas_symbol(canvas, hole->beacons[i], '+', INK_TRAIL, LAYER_LABEL);
        if (canvas->surface->look.colors == COLORS_NONE)
            canvas_label(canvas, hole->beacons[i], "lights", INK_GOLD, LAYER_LABEL);
    }
}

/* A step that is longer than a mouth is a jump through a wormhole, and gets no line. */
static void paint_segments(const Canvas *canvas, const Vec *path, int first, int end, Pen pen)
{
    for (int i = int_max(first, 0); i < end; i++)
        canvas_line(canvas, path[i - (i > 0 && vec_within(path[i - 1], path[i], MOUTH_RADIUS))],
                    path[i], pen);
}

void comet_paint_path(const Canvas *canvas, const Vec *path, int steps, Pen pen)
{
    paint_segments(canvas, path, 0, steps, pen);
}

void comet_paint_tail(const Canvas *canvas, const Vec *path, int steps, Ink ink)
{
    bool saves_bytes = canvas->surface->saves_bytes;
    int length = TAIL_STEPS / TAIL_PARTS;
    for (int part = (saves_bytes ? SLOW_LINK_PARTS : TAIL_PARTS) - 1; part >= 0; part--) {
        int end = steps - part * length;
        Pen pen = {ink, LAYER_TRAIL, STROKE_LINE, saves_bytes ? 0 : 0.17 * (part - 1)};
        paint_segments(canvas, path, end - length, end, pen);
        for (int i = int_max(end - length, 0); i < end && part < 2 && !saves_bytes; i++)
            canvas_spot(canvas, path[i],
                        head_dots(canvas) * 0.7 * (1 - (steps - i) / (2.5 * length)), 0, pen);
        if (end > length && part < 3)
            light_flash(canvas, path[end - length / 2], 0,
                        2.2 * head_dots(canvas) / canvas->scale.x, (Shade){ink, 0.3 - 0.08 * part});
    }
}

typedef struct {
    const Vec *path;
    int steps;
    double reach, level;
} Wake;

static double wake_level(const void *data, Vec point)
{
    const Wake *wake = data;
    double nearest = wake->reach * wake->reach;
    for (int step = 0; step < wake->steps; step += 1 + wake->steps / WAKE_POINTS) {
        Vec off = vec_sub(wake->path[step], point);
        nearest = real_min(nearest, vec_dot(off, off));
    }
    return wake->level * light_ease(1 - sqrt(nearest) / wake->reach);
}

void comet_paint_wake(const Canvas *canvas, const Vec *path, int steps, Shade shade)
{
    if (canvas->surface->look.colors == COLORS_DIRECT)
        light_mist(canvas, vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), FIELD_HEIGHT, shade.ink,
                   wake_level, &(Wake){path, steps, WAKE_DOTS / canvas->scale.x, shade.level});
}
