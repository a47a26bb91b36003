/* Paints what acts on a vehicle. Arrows are measured in dots, so that they suit any view. */
#include "screens/lab/paint.h"

#include "core/trig.h"

#define LEAST_DOTS 4.0 /* of an arrow that is worth its place */
#define LEAST_BARB 3.4
#define MOST_BARB 4.6
#define DOTTED_GAP 2.6
#define DETAIL_SCALE 1.4 /* dots a unit, below which the forces on four tyres are one blot */
#define SWEEP 10.0       /* degrees of the torque's arc, for the square root of each unit */
#define MOST_SWEEP 280.0

const ArrowStyle craft_arrows[ARROW_KINDS] = {
    [FORCE_HAND] = {"hand", INK_FLAME},        [FORCE_THRUSTER] = {"jets", INK_FLAME},
    [FORCE_ENGINE] = {"engine", INK_FLAME},    [FORCE_ROLLING] = {"rolling", INK_GHOST},
    [FORCE_GRIP] = {"sideways", INK_ACCENT},   [ARROW_GRAVITY] = {"gravity", INK_INFO},
    [ARROW_VELOCITY] = {"velocity", INK_GOOD}, [ARROW_NET] = {"net", INK_COMET},
    [ARROW_TORQUE] = {"torque", INK_WORMHOLE}, [ARROW_IMPULSE] = {"impulse", INK_BAD},
};

static double in_units(const Canvas *canvas, double dots)
{
    return dots / canvas->scale.x;
}

/* The most that fits between the middle of the view and its edge. */
static double room(const Canvas *canvas)
{
    return fmin(canvas_reach(canvas).x, canvas_reach(canvas).y);
}

/* Forces range over three orders of magnitude, so the length follows the square root. */
static double length_for(const Canvas *canvas, double size)
{
    return fmin(in_units(canvas, (1.9 + 0.65 * canvas->scale.x) * sqrt(size)), 0.8 * room(canvas));
}

/* The net force, the torque and the impulse are drawn heavier, in half blocks if the glyphs have
 * those. */
static Pen pen_for(const Canvas *canvas, int kind)
{
    bool sum = kind >= ARROW_NET;
    return (Pen){craft_arrows[kind].ink, sum ? LAYER_COMET : LAYER_LABEL,
                 sum && *glyph_set(canvas->surface->look)->blocks ? STROKE_POINT : STROKE_LINE, 0};
}

static void paint_dotted(const Canvas *canvas, Vec from, Vec to, Pen pen)
{
    int count = (int)(vec_distance(from, to) / in_units(canvas, DOTTED_GAP)) + 1;
    pen.stroke = STROKE_SPECK;
    for (int i = 1; i <= count; i++)
        canvas_point(canvas, vec_lerp(from, to, (double)i / count), pen);
}

static bool has_dots(const Canvas *canvas)
{
    return !glyph_set(canvas->surface->look)->points;
}

/* Barbs of this many dots; or a character, where they would be a blot. */
static void paint_head(const Canvas *canvas, Vec tip, Vec way, double dots, Pen pen)
{
    if (!has_dots(canvas) || dots < LEAST_BARB) {
        craft_paint_pointer(canvas, tip, way, pen.ink, LAYER_COMET);
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        canvas_line(canvas, tip,
                    vec_along(tip, vec_along(way, vec_perp(way), 0.75 * side),
                              -in_units(canvas, fmin(dots, MOST_BARB))),
                    pen);
}

static void paint_letter(const Canvas *canvas, Vec tip, Vec way, int kind)
{
    canvas_symbol(canvas, vec_along(tip, way, in_units(canvas, 3.5)),
                  (uint32_t)craft_arrows[kind].name[0], craft_arrows[kind].ink, LAYER_COMET);
}

/* The sums are twice as thick as their parts, and the velocity, which is no force, is dotted. */
static void paint_arrow(const Canvas *canvas, Vec from, Vec direction, double size, int kind,
                        bool lettered)
{
    Pen pen = pen_for(canvas, kind);
    Vec way = vec_unit(direction);
    double length = length_for(canvas, size);
    Vec tip = vec_along(from, way, length);
    bool thick = kind >= ARROW_NET && has_dots(canvas);
    if (length < in_units(canvas, LEAST_DOTS))
        return;
    if (kind == ARROW_VELOCITY)
        paint_dotted(canvas, from, tip, pen);
    for (int side = -thick; kind != ARROW_VELOCITY && side <= thick; side += 2) {
        Vec aside = vec_scale(vec_perp(way), in_units(canvas, 0.5 * side));
        canvas_line(canvas, vec_add(from, aside),
                    vec_along(vec_add(tip, aside), way, -in_units(canvas, thick)), pen);
    }
    paint_head(canvas, tip, way, (thick ? 0.27 : 0.14) * length * canvas->scale.x, pen);
    if (lettered)
        paint_letter(canvas, tip, way, kind);
}

/* An arc round the body's tail, which is longer the greater the torque. */
static void paint_torque(const Canvas *canvas, const Vehicle *vehicle, double torque)
{
    const Body *body = &vehicle->body;
    double radius = fmin(vec_length(vehicle_shell(vehicle->kind)->corners[0]) + in_units(canvas, 8),
                         0.8 * room(canvas));
    double sweep = copysign(fmin(SWEEP * sqrt(fabs(torque)), MOST_SWEEP), torque);
    double start = body->angle + 180 - sweep / 2;
    double dots = fabs(sweep) * TRIG_RADIANS * radius * canvas->scale.x;
    Pen pen = pen_for(canvas, ARROW_TORQUE);
    if (dots < 2 * LEAST_DOTS)
        return;
    for (int i = 0, count = (int)(1.5 * dots); i < count; i++)
        for (int side = -has_dots(canvas); side <= has_dots(canvas); side += 2)
            canvas_point(canvas,
                         vec_along(body->position, trig_heading(start + sweep * i / count),
                                   radius + in_units(canvas, 0.5 * side)),
                         pen);
    Vec out = trig_heading(start + sweep);
    Vec way = vec_scale(vec_perp(out), copysign(1, torque));
    Vec tip = vec_along(vec_along(body->position, out, radius), way, in_units(canvas, 1.5));
    paint_head(canvas, tip, way, 0.3 * dots, pen);
    paint_letter(canvas, tip, way, ARROW_TORQUE);
}

static bool is_strongest(const Forces *forces, int index)
{
    double size = vec_length(forces->list[index].push);
    for (int i = 0; i < forces->count; i++) {
        double other = vec_length(forces->list[i].push);
        if (forces->kinds[i] == forces->kinds[index] &&
            (other > size || (other == size && i < index)))
            return false;
    }
    return true;
}

void craft_paint_forces(const Canvas *canvas, const Vehicle *vehicle, const Controls *controls,
                        Vec gravity)
{
    const Body *body = &vehicle->body;
    Vec centre = body->position;
    Forces forces = vehicle_forces(vehicle, controls);
    Load load = gauges_load(vehicle, controls, gravity);
    bool parts = vehicle->kind != VEHICLE_CAR || canvas->scale.x >= DETAIL_SCALE;
    for (int i = 0; parts && i < forces.count; i++)
        paint_dotted(canvas, centre, vec_add(centre, forces.list[i].arm),
                     (Pen){INK_DIM, LAYER_LABEL, STROKE_SPECK, 0});
    paint_arrow(canvas, centre, body->velocity, 2.5 * vec_length(body->velocity), ARROW_VELOCITY,
                true);
    paint_arrow(canvas, centre, gravity, body->mass * vec_length(gravity), ARROW_GRAVITY, true);
    for (int i = 0; parts && i < forces.count; i++)
        paint_arrow(canvas, vec_add(centre, forces.list[i].arm), forces.list[i].push,
                    vec_length(forces.list[i].push), (int)forces.kinds[i],
                    is_strongest(&forces, i));
    paint_torque(canvas, vehicle, load.torque);
    if (forces.count > 0) /* or else it is gravity's arrow */
        paint_arrow(canvas, centre, load.force, vec_length(load.force), ARROW_NET, true);
    canvas_symbol(canvas, centre, U'●', INK_COMET, LAYER_COMET);
}

void craft_paint_hit(const Canvas *canvas, const Gauges *gauges)
{
    const Impact *hit = &gauges->hit;
    if (gauges->hit_left == 0)
        return;
    paint_arrow(canvas, hit->at, hit->normal, 2 * hit->impulse, ARROW_IMPULSE, true);
    canvas_symbol(canvas, hit->at, '*', INK_BAD, LAYER_COMET);
}
