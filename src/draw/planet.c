#include "draw/planet.h"

#include "core/trig.h"
#include "draw/climate.h"

#define RING_RADIUS 6.4  /* of the light that is bent round the black hole */
#define DISC_RADIUS 11.5 /* of the matter that falls into it, seen nearly edge on */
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

void planet_paint(const Canvas *canvas, const Planet *planet, Vec centre, int kind)
{
    PlanetLook planet_look = {climate_texture(canvas->climate, kind), kind};
    double radius = planet->radius;
    double bar = fmax(0.13, 0.8 / (radius * canvas->scale.y));
    if (!planet->repulsor) {
        light_shape(canvas, &(Shape){centre, radius, shade_planet, &planet_look, LAYER_BODY,
                                     canvas_shows(canvas, 3 * radius) ? NULL : "O",
                                     planet_look.texture->ink});
    } else if (canvas_shows(canvas, 0.7 * radius)) {
        light_shape(canvas,
                    &(Shape){centre, radius, shade_repulsor, &bar, LAYER_BODY, NULL, INK_REPULSOR});
    } else {
        canvas_circle(canvas, centre, radius, 1, (Pen){INK_REPULSOR, LAYER_BODY, STROKE_LINE, 0});
        canvas_symbol(canvas, centre, '-', INK_REPULSOR, LAYER_BODY);
    }
}

/* Two arms that wind inward by some degrees a radius, as a number from -1 to 1. */
static double swirl(Vec at, double twist)
{
    Vec way = vec_unit(at);
    return vec_dot(vec(way.x * way.x - way.y * way.y, 2 * way.x * way.y),
                   trig_heading(twist * vec_length(at)));
}

static Shade shade_blackhole(const void *data, Vec point, Vec at)
{
    (void)data, (void)point;
    double out =
        (vec_length(at) * DISC_RADIUS - BLACKHOLE_RADIUS) / (RING_RADIUS - BLACKHOLE_RADIUS);
    double across = fabs(at.x);
    if (out < 0)
        return (Shade){INK_HOLE, 0};
    if (fabs(at.y + 0.22 * at.x) < 0.27 * (1 - across) + 0.02)
        return (Shade){INK_HOLE, 1.25 - 0.7 * across};
    return (Shade){out < 1 ? INK_HOLE : INK_SPACE, 0.98 - 0.3 * out};
}

void blackhole_paint_glow(const Canvas *canvas, Vec centre)
{
    light_glow(canvas, centre, RING_RADIUS - 1, 2.4 * RING_RADIUS, (Shade){INK_HOLE, 0.29});
}

void blackhole_paint(const Canvas *canvas, Vec centre)
{
    light_shape(canvas,
                &(Shape){centre, canvas_shows(canvas, RING_RADIUS) ? DISC_RADIUS : RING_RADIUS,
                         shade_blackhole, NULL, LAYER_BODY, ".-.\n((X))\n'-'", INK_HOLE});
    if (canvas->surface->look.colors == COLORS_NONE)
        canvas_symbol(canvas, centre, 'X', INK_HOLE, LAYER_BODY);
}

static Shade shade_shut(const void *data, Vec point, Vec at)
{
    (void)data, (void)point;
    return (Shade){INK_HOLE, vec_length(at) * RING_RADIUS < BLACKHOLE_RADIUS ? 0.1 : 0.6};
}

void blackhole_paint_shut(const Canvas *canvas, Vec centre, int dark)
{
    light_shape(canvas, &(Shape){centre, RING_RADIUS, shade_shut, NULL, LAYER_BODY,
                                 ".-.\n(( ))\n'-'", INK_HOLE});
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
    light_shape(canvas,
                &(Shape){centre, MOUTH_RIM, shade_mouth, NULL, LAYER_BODY, "{ }", INK_WORMHOLE});
    canvas_symbol(canvas, centre, (uint32_t)('A' + pair), INK_BRIGHT, LAYER_LABEL);
}
