#include "draw/terrain.h"

#include "core/rng.h"

#define ROCK_GAP 2.5     /* in half widths of the belt, from one boulder to the next */
#define LARGEST_ROCK 1.9 /* in the same */
#define FRAY 4.5         /* the most by which a nebula's haze passes its edge */
#define DIAMOND (1.35 * BEACON_RADIUS) /* from its centre to its tips */

/* The part of a belt that may reach one cell. */
typedef struct {
    const Belt *belt;
    double width; /* half of it, and no less than the terminal can show without a gap */
    bool turned;
    int count;
    struct {
        Vec centre;
        double radius, level;
    } rocks[16];
} Stretch;

/* Boulders, lit as planets are, on a bed of rubble that leaves no gap between them. */
static Shade shade_belt(const void *data, Vec point, Vec at)
{
    const Stretch *stretch = data;
    double level = vec_within(point, belt_nearest(stretch->belt, point), stretch->width) ? 0.3 : 0;
    double top = 0;
    for (int i = 0; i < stretch->count; i++) {
        at = vec_scale(vec_sub(point, stretch->rocks[i].centre), 1 / stretch->rocks[i].radius);
        at = stretch->turned ? vec_perp(at) : at;
        if (1 - vec_dot(at, at) > top) {
            top = 1 - vec_dot(at, at);
            level = stretch->rocks[i].level + 0.16 * top - 0.2 * (at.x + at.y);
        }
    }
    return (Shade){level > 0 ? INK_BELT : INK_SPACE, fmax(level, 0.26)};
}

/* `reach` is from `middle` to the centre of the furthest rock that counts. */
static void gather_rocks(Stretch *stretch, Vec middle, double reach)
{
    double length = belt_length(stretch->belt);
    int gaps = 1 + (int)(length / (ROCK_GAP * stretch->width));
    Rng rng = rng_stream(hash_real(HASH_START, gaps), 0);
    stretch->count = 0;
    for (int i = 0; i <= gaps && stretch->count < COUNT(stretch->rocks); i++) {
        Vec centre = belt_point(stretch->belt, (double)i / gaps);
        double size = i % 2 ? rng_real(&rng, 0.9, 1.3) : rng_real(&rng, 1.35, LARGEST_ROCK);
        centre.x += rng_real(&rng, -0.4, 0.4) * BELT_RADIUS;
        centre.y += rng_real(&rng, -0.4, 0.4) * BELT_RADIUS;
        stretch->rocks[stretch->count].centre = centre;
        stretch->rocks[stretch->count].radius = stretch->width + (size - 1) * BELT_RADIUS;
        stretch->rocks[stretch->count].level = 0.15 + 0.25 * size + rng_real(&rng, -0.1, 0.1);
        stretch->count += vec_within(centre, middle, reach);
    }
}

void belt_paint(const Canvas *canvas, const Belt *belt)
{
    double cell = hypot(CELL_DOT_COLUMNS / canvas->scale.x, CELL_DOT_ROWS / canvas->scale.y) / 2;
    Stretch stretch = {belt, fmax(BELT_RADIUS, 1.1 / canvas->scale.x), .turned = canvas->turned};
    double reach = cell + (LARGEST_ROCK + 0.6) * stretch.width;
    BeltShape shape = belt_shape(belt);
    Rect cells = canvas_around(canvas, shape.middle, shape.reach + reach);
    if (!glyph_splits_cells(canvas->surface->look)) {
        for (int i = 0, parts = 1 + (int)(8 * belt_length(belt) / cell); i <= parts; i++)
            canvas_symbol(canvas, belt_point(belt, (double)i / parts), U'▓', INK_BELT, LAYER_BODY);
        return;
    }
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            Vec middle = canvas_from_cell(canvas, column, row);
            if (!vec_within(middle, belt_nearest(belt, middle), reach))
                continue;
            gather_rocks(&stretch, middle, reach);
            light_cell(canvas, &(Shape){middle, reach, shade_belt, &stretch, .layer = LAYER_BODY},
                       column, row);
        }
    }
}

typedef struct {
    const Nebula *nebula;
    bool turned;
} Cloud;

/* Level streaks with a frayed edge: an even, round cloud would be taken for a planet. */
static double cloud_level(const void *data, Vec point)
{
    const Cloud *cloud = data;
    double radius = cloud->nebula->radius;
    Vec at = vec_sub(point, cloud->nebula->centre);
    at = cloud->turned ? vec_perp(at) : at;
    double sway = 7 * light_noise(vec(40 + radius + at.x / 11, 40 + at.y / 16));
    double wisp = light_noise(vec(40 + at.x / 15, 40 + radius + (at.y + 0.25 * at.x + sway) / 3.6));
    double depth = radius + FRAY * wisp - vec_length(at);
    return light_ease(real_clamp(depth / (FRAY + 0.1 * radius), 0, 1)) * (0.13 + 0.27 * wisp);
}

/* The waves show its true extent, and are all that some terminals can show. */
void nebula_paint(const Canvas *canvas, const Nebula *nebula)
{
    light_mist(canvas, nebula->centre, nebula->radius + FRAY, INK_NEBULA, cloud_level,
               &(Cloud){nebula, canvas->turned});
    Rect cells = canvas_around(canvas, nebula->centre, nebula->radius);
    int apart = palette_has_tints(canvas->surface->look) ? 4 : 2;
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            Vec at = canvas_from_cell(canvas, column, row);
            if (vec_within(at, nebula->centre, nebula->radius) &&
                (row * apart / 2 + column) % apart == 0)
                canvas_symbol(canvas, at, '~', INK_NEBULA, LAYER_RING);
        }
    }
}

/* A diamond, since all that is round has mass or leads somewhere. It is hollow until it is lit. */
static Shade shade_beacon(const void *lit, Vec point, Vec at)
{
    (void)point;
    double out = fabs(at.x) + fabs(at.y);
    if (*(const bool *)lit)
        return (Shade){out < 1 ? INK_HOLE : INK_SPACE, 1.05 - 0.5 * out};
    return (Shade){out > 0.62 && out < 1 ? INK_GOLD : INK_SPACE, 0.74 - 0.1 * (at.x + at.y)};
}

void beacon_paint(const Canvas *canvas, Vec centre, bool lit)
{
    Ink ink = lit ? INK_HOLE : INK_GOLD;
    double tip = (lit ? 0.6 : 1) * DIAMOND;
    light_glow(canvas, centre, BEACON_RADIUS / 2, 1.9 * BEACON_RADIUS,
               (Shade){ink, lit ? 0.24 : 0.1});
    const char *token = tip * canvas->scale.y >= CELL_DOT_ROWS ? "/\\\n<  >\n\\/" : "< >";
    Shape shape = {centre, tip, shade_beacon, &lit, LAYER_BODY, token, ink};
    if (canvas_shows(canvas, 0.55 * DIAMOND))
        light_shape(canvas, &shape);
    else if (lit)
        canvas_symbol(canvas, centre, U'◆', ink, LAYER_BODY);
    else
        light_token(canvas, &shape);
}
