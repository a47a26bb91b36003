#include "draw/planet.h"

#include "core/trig.h"
#include "draw/climate.h"

#define LEAST_RING_DOTS 3.4 /* the radius of the smallest ring that has a dark middle */
#define WHIRL_RADIUS 14.0   /* of the matter that falls into the black hole */
#define LONG_SIGN_DOTS 6.2  /* the radius from which a minus sign is three characters */
#define MOUTH_RIM (MOUTH_RADIUS + 0.8)

typedef struct {
    const PlanetTexture *texture;
    int seed;
} PlanetLook;

/* The sun is at the upper left. */
static Shade shade_planet(const void *data, Vec point, Vec at)
{
    (void)point;
    const PlanetTexture *texture = ((const PlanetLook *)data)->texture;
    int seed = ((const PlanetLook *)data)->seed;
    double up = sqrt(1 - vec_dot(at, at));
    double sun = fmax(0, -0.55 * at.x - 0.5 * at.y + 0.67 * up);
    Vec ground = vec_scale(at, texture->patches / (0.6 + 0.4 * up));
    double patch = light_noise(vec_add(ground, vec(16 + seed % 97 * 7.3, 16)));
    double latitude = 8 + (at.y + 0.25 * at.x - 0.2 * up) * 1.55 + 0.2 * patch;
    double band = light_ease(fabs(2 * (latitude - (int)latitude) - 1));
    double pattern = patch + (band - patch) * texture->bands;
    return (Shade){pattern > texture->share ? texture->other : texture->ink,
                   0.2 + 0.72 * sun * (1 + texture->relief * (pattern - 0.6))};
}

/* Hollow around a minus sign, where a planet is solid. */
static Shade shade_repulsor(const void *data, Vec point, Vec at)
{
    (void)point;
    double out = vec_length(at);
    double bar = *(const double *)data;
    if (fabs(at.x) < 0.42 && fabs(at.y) < bar)
        return (Shade){INK_REPULSOR, 0.97};
    return (Shade){INK_REPULSOR, out > 0.74 ? 0.62 - 0.1 * (at.x + at.y) : 0.16};
}

void planet_paint_glow(const Canvas *canvas, const Planet *planet, Vec centre)
{
    Look look = canvas->surface->look;
    double radius = planet->radius;
    light_glow(canvas, centre, radius, (GLOW_RADII + 0.1) * radius,
               planet->repulsor ? (Shade){INK_REPULSOR, 0.28} : (Shade){INK_GLOW, 0.56});
    /* With no glow to see, the ring shows where it ends. */
    canvas_circle(canvas, centre, (palette_has_tints(look) ? RING_RADII : GLOW_RADII) * radius, 4.5,
                  (Pen){planet->repulsor ? INK_REPULSOR : INK_RING, LAYER_SKY, STROKE_SPECK, 0.5});
}

/* Paints a ring in whole characters, for when the glyphs cannot show its shape. */
static void paint_plain_ring(const Canvas *canvas, Vec centre, double radius, Ink ink)
{
    canvas_picture(canvas, centre, glyph_ring(canvas->surface->look, radius * canvas->scale.x), ink,
                   LAYER_BODY);
}

/* Where the glyphs are too coarse for so thin a shape, the minus sign is a line of characters. */
static void paint_repulsor(const Canvas *canvas, Vec centre, double radius)
{
    bool coarse = glyph_set(canvas->surface->look)->points;
    bool shaped_sign = canvas_shows(canvas, (coarse ? 0.4 : 0.7) * radius);
    double bar = shaped_sign ? fmax(0.13, 0.8 / (radius * canvas->scale.y)) : 0;
    if (canvas_shows(canvas, 0.7 * radius))
        light_shape(canvas, &(Shape){centre, radius, shade_repulsor, &bar, LAYER_BODY});
    else
        paint_plain_ring(canvas, centre, radius, INK_REPULSOR);
    if (!shaped_sign)
        canvas_picture(canvas, centre, radius * canvas->scale.x < LONG_SIGN_DOTS ? U"─" : U"───",
                       INK_BRIGHT, LAYER_BODY);
}

void planet_paint(const Canvas *canvas, const Planet *planet, Vec centre, int kind)
{
    PlanetLook look = {climate_texture(canvas->climate, kind), kind};
    if (planet->repulsor)
        paint_repulsor(canvas, centre, planet->radius);
    else if (canvas_shows(canvas, 3 * planet->radius))
        light_shape(canvas, &(Shape){centre, planet->radius, shade_planet, &look, LAYER_BODY});
    else
        canvas_symbol(canvas, centre, 'O', look.texture->ink, LAYER_BODY);
}

/* Two arms that wind inward by some degrees a radius, as a number from -1 to 1. */
static double swirl(Vec at, double twist)
{
    Vec way = vec_unit(at);
    return vec_dot(vec(way.x * way.x - way.y * way.y, 2 * way.x * way.y),
                   trig_heading(twist * vec_length(at)));
}

/* A comet sinks just as its rim meets the bright ring. A view that is too small for so small a ring
 * gets a larger one, but never one that the middle of a comet can reach without sinking. */
static double ring_radius(const Canvas *canvas)
{
    return real_clamp(LEAST_RING_DOTS / canvas->scale.x, SINK_DISTANCE - COMET_RADIUS,
                      SINK_DISTANCE);
}

static Shade shade_blackhole(const void *data, Vec point, Vec at)
{
    (void)point;
    double out = vec_length(at);
    return (Shade){INK_HOLE, out < 0.62 ? 0 : *(const double *)data + 0.4 * (0.8 - out)};
}

static double whirl_level(const void *data, Vec point)
{
    Vec at = vec_scale(vec_sub(point, *(const Vec *)data), 1 / WHIRL_RADIUS);
    double near = fmax(0, 1 - vec_length(at));
    return near * (0.42 + 0.17 * swirl(at, 500));
}

void blackhole_paint_glow(const Canvas *canvas, Vec centre)
{
    light_mist(canvas, centre, WHIRL_RADIUS, INK_HOLE, whirl_level, &centre);
}

static void paint_ring(const Canvas *canvas, Vec centre, double radius, double level)
{
    if (canvas_shows(canvas, radius))
        light_shape(canvas, &(Shape){centre, radius, shade_blackhole, &level, LAYER_BODY});
    else
        paint_plain_ring(canvas, centre, radius, INK_HOLE);
    /* In letters, a second pair of brackets tells it from a wormhole. */
    if (!glyph_splits_cells(canvas->surface->look))
        canvas_picture(canvas, centre, U"(X)", INK_HOLE, LAYER_BODY);
}

/* Arms of dust, which make so small a ring easy to find, and are plainly nothing solid. */
static void paint_arms(const Canvas *canvas, Vec centre)
{
    const int arms = 4;
    double inner = ring_radius(canvas) + 1 / canvas->scale.x;
    int specks = (int)(9 * canvas->scale.x);
    for (int arm = 0; arm < arms; arm++) {
        for (int i = 0; i < specks; i++) {
            double out = (double)i / specks;
            canvas_point(canvas,
                         vec_along(centre, trig_heading(360.0 * arm / arms + 100 * out),
                                   inner + (0.85 * WHIRL_RADIUS - inner) * out),
                         (Pen){INK_HOLE, LAYER_RING, STROKE_FILL, 0.3 + 0.25 * out});
        }
    }
}

void blackhole_paint(const Canvas *canvas, Vec centre)
{
    paint_arms(canvas, centre);
    paint_ring(canvas, centre, ring_radius(canvas), 0.86);
    if (canvas->surface->look.colors == COLORS_NONE)
        canvas_symbol(canvas, centre, 'X', INK_HOLE, LAYER_BODY);
    else if (glyph_splits_cells(canvas->surface->look) && !canvas_shows(canvas, SINK_DISTANCE) &&
             SINK_DISTANCE * canvas->scale.x < LEAST_RING_DOTS) /* Bare brackets would be lost. */
        canvas_symbol(canvas, centre, U'◉', INK_HOLE, LAYER_BODY);
}

void blackhole_paint_shut(const Canvas *canvas, Vec centre, int dark)
{
    paint_ring(canvas, centre, SINK_DISTANCE, 0.6);
    canvas_symbol(canvas, centre, (uint32_t)('0' + dark), INK_GOLD, LAYER_LABEL);
}

static Shade shade_mouth(const void *data, Vec point, Vec at)
{
    (void)data, (void)point;
    double out = vec_length(at);
    return (Shade){INK_WORMHOLE, out < 0.6 ? 0 : 0.66 + 0.22 * swirl(at, 400)};
}

void mouth_paint_glow(const Canvas *canvas, Vec centre)
{
    light_glow(canvas, centre, MOUTH_RADIUS, 2.2 * MOUTH_RADIUS, (Shade){INK_WORMHOLE, 0.28});
}

void mouth_paint(const Canvas *canvas, Vec centre, int pair)
{
    if (canvas_shows(canvas, MOUTH_RIM))
        light_shape(canvas, &(Shape){centre, MOUTH_RIM, shade_mouth, NULL, LAYER_BODY});
    else
        paint_plain_ring(canvas, centre, MOUTH_RIM, INK_WORMHOLE);
    canvas_symbol(canvas, centre, (uint32_t)('A' + pair), INK_BRIGHT, LAYER_LABEL);
}
