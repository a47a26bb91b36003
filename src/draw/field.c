#include "draw/field.h"

#include "core/rng.h"
#include "core/trig.h"

#define CELLS_A_STAR 45

void field_paint_sky(const Canvas *canvas, uint64_t seed)
{
    /* Without a dark grey, a star looks just like an aiming dot. */
    if (canvas->surface->look.colors > COLORS_16)
        return;
    Rng rng = rng_stream(seed, 0);
    Rect area = canvas->area;
    for (int i = 0; i < area.columns * area.rows / CELLS_A_STAR; i++) {
        int x = area.column * CELL_DOT_COLUMNS + rng_int(&rng, 0, area.columns * CELL_DOT_COLUMNS);
        int y = area.row * CELL_DOT_ROWS + rng_int(&rng, 0, area.rows * CELL_DOT_ROWS);
        canvas_dot(canvas, x, y, (Pen){INK_STAR, LAYER_SKY, STROKE_SPECK});
    }
}

void field_paint_edge(const Canvas *canvas)
{
    const Vec corners[] = {
        {0, 0}, {FIELD_WIDTH, 0}, {FIELD_WIDTH, FIELD_HEIGHT}, {0, FIELD_HEIGHT}};
    Rect area = canvas->area;
    if (canvas_is_fine(canvas)) {
        for (int i = 0; i < 4; i++)
            canvas_line(canvas, corners[i], corners[(i + 1) % 4],
                        (Pen){INK_EDGE, LAYER_PATH, STROKE_LINE});
        return;
    }
    surface_frame(canvas->surface, area, INK_EDGE, LAYER_PATH);
}

static void paint_blackhole(const Canvas *canvas, Vec centre)
{
    double dots = SINK_DISTANCE * canvas->scale.x;
    for (int arm = 0; canvas_is_fine(canvas) && dots > 3 && arm < 360; arm += 120)
        for (int turn = 0; turn < 150; turn += 2 + turn / 25)
            canvas_point(
                canvas,
                vec_along(centre, trig_heading(arm + turn), SINK_DISTANCE * (1 + turn / 230.0)),
                (Pen){INK_HOLE_HALO, LAYER_PATH, STROKE_SPECK});
    canvas_ring(canvas, centre, SINK_DISTANCE, 1 + dots / 7,
                (Pen){INK_HOLE, LAYER_BODY, STROKE_LINE});
    if (!canvas_is_fine(canvas))
        canvas_label(canvas, centre, "(X)", INK_HOLE, LAYER_BODY);
}

/* Both mouths of a pair carry the same letter. */
static void paint_mouth(const Canvas *canvas, Vec centre, int pair)
{
    char label[] = {'{', (char)('A' + pair), '}', '\0'};
    if (MOUTH_RADIUS * canvas->scale.x <= (canvas_is_fine(canvas) ? 3 : 4)) {
        canvas_label(canvas, centre, label, INK_WORMHOLE, LAYER_LABEL);
        return;
    }
    canvas_ring(canvas, centre, MOUTH_RADIUS + 0.5, 1.4,
                (Pen){INK_WORMHOLE, LAYER_BODY, STROKE_LINE});
    canvas_circle(canvas, centre, 1.6 * MOUTH_RADIUS, 4,
                  (Pen){INK_WORMHOLE, LAYER_PATH, STROKE_SPECK});
    canvas_symbol(canvas, centre, (uint32_t)label[1], INK_BRIGHT, LAYER_LABEL);
}

/* The track, with four arrows for the direction of travel. */
static void paint_orbit(const Canvas *canvas, const Planet *planet)
{
    canvas_circle(canvas, planet->centre, planet->orbit.distance, canvas_is_fine(canvas) ? 2 : 1,
                  (Pen){INK_GHOST, LAYER_PATH, STROKE_LINE});
    for (int bearing = 0; bearing < 360; bearing += 90) {
        static const char *const arrows[] = {"^>v<", ">v<^"};
        int heading = (bearing / 90 + (planet->orbit.seconds > 0 ? 1 : 3)) % 4;
        canvas_symbol(canvas,
                      vec_along(planet->centre, trig_heading(bearing), planet->orbit.distance),
                      (uint32_t)arrows[canvas->turned][heading], INK_GHOST, LAYER_PATH);
    }
}

int field_hue(const Hole *hole, int planet)
{
    return planet + (int)hole->blackhole.x;
}

void field_paint_still(const Canvas *canvas, const Hole *hole)
{
    field_paint_sky(canvas, (uint64_t)field_hue(hole, 0));
    field_paint_edge(canvas);
    field_paint_bodies(canvas, hole);
}

static void paint_disc(const Canvas *canvas, const Hole *hole, Disc disc)
{
    int index = disc.object.index;
    switch (disc.object.kind) {
    case OBJECT_BLACKHOLE:
        paint_blackhole(canvas, disc.centre);
        break;
    case OBJECT_PLANET:
        if (planet_moves(&hole->planets[index])) {
            paint_orbit(canvas, &hole->planets[index]);
        } else {
            planet_paint_glow(canvas, &hole->planets[index], disc.centre);
            planet_paint(canvas, &hole->planets[index], disc.centre, field_hue(hole, index));
        }
        break;
    case OBJECT_WORMHOLE:
        paint_mouth(canvas, disc.centre, index);
        break;
    case OBJECT_TEE: /* the comet marks it */
    case OBJECT_KINDS:
        break;
    }
}

/* The tee and the black hole come first among the discs, and are painted last. */
void field_paint_bodies(const Canvas *canvas, const Hole *hole)
{
    for (int i = 0, count = hole_disc_count(hole); i < count; i++)
        paint_disc(canvas, hole, hole_disc(hole, (i + OBJECT_PLANET) % count));
}

void field_paint_moving(const Canvas *canvas, const Hole *hole, int clock, bool glow)
{
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        if (!planet_moves(planet))
            continue;
        if (glow)
            planet_paint_glow(canvas, planet, planet_position(planet, clock));
        planet_paint(canvas, planet, planet_position(planet, clock), field_hue(hole, i));
    }
}

void field_outline_moving(const Canvas *canvas, const Hole *hole, int clock)
{
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        if (planet_moves(planet))
            canvas_circle(canvas, planet_position(planet, clock), planet->radius,
                          planet->radius * canvas->scale.x,
                          (Pen){INK_DOTS, LAYER_BODY, STROKE_POINT});
    }
}

/* A small disc keeps its shape as it moves if it is centred on a dot. */
static Vec nearest_dot(const Canvas *canvas, Vec point)
{
    Vec dots = canvas_to_dots(canvas, point);
    return canvas_from_dots(canvas, vec(floor(dots.x) + 0.5, floor(dots.y) + 0.5));
}

void field_paint_comet(const Canvas *canvas, Vec position, Ink ink)
{
    Layer layer = ink == INK_GHOST ? LAYER_TRAIL : LAYER_COMET;
    if (ink == INK_GHOST)
        canvas_symbol(canvas, position, U'○', ink, layer);
    else if (canvas_is_fine(canvas))
        canvas_disc(canvas, nearest_dot(canvas, position),
                    fmax(COMET_RADIUS, (canvas->scale.x > 0.6 ? 1.7 : 1.2) / canvas->scale.x),
                    (Pen){ink, layer, STROKE_FILL});
    else
        canvas_symbol(canvas, position, U'●', ink, layer);
}

static void paint_thick_dot(const Canvas *canvas, Vec point, Pen pen)
{
    Vec dots = canvas_to_dots(canvas, point);
    for (int corner = 0; corner < 4; corner++) {
        Vec offset = vec(corner & 1 ? 0.5 : -0.5, corner & 2 ? 0.5 : -0.5);
        canvas_point(canvas, canvas_from_dots(canvas, vec_add(dots, offset)), pen);
    }
}

void field_paint_dots(const Canvas *canvas, const Preview *preview, Ink ink, Layer layer)
{
    Pen pen = {ink, layer, STROKE_POINT};
    /* A single dot is easy to miss on a large field, and in a glow of its own colour. */
    bool thick = canvas_is_fine(canvas) &&
                 (canvas->scale.x > 1.9 || canvas->surface->look.colors == COLORS_NONE);
    for (int i = 0; i < preview->count; i++) {
        if (thick)
            paint_thick_dot(canvas, preview->dots[i], pen);
        else
            canvas_point(canvas, preview->dots[i], pen);
    }
}

void field_paint_path(const Canvas *canvas, const Vec *path, int first, int end, int stride,
                      Pen pen)
{
    for (int i = first; i < end; i += stride) {
        if (stride == 1 && i > first && vec_within(path[i - 1], path[i], MOUTH_RADIUS))
            canvas_line(canvas, path[i - 1], path[i], pen);
        else
            canvas_point(canvas, path[i], pen);
    }
}
