#include "draw/terrain.h"

#include "core/rng.h"

#define ROCK_GAP 2.5 /* in half widths of the belt, from one boulder to the next */
#define MOST_ROCKS 160
#define RUBBLE 0.28                    /* the darkest level of a belt */
#define FRAY 4.5                       /* the most by which a nebula's haze passes its edge */
#define DIAMOND (1.35 * BEACON_RADIUS) /* from its centre to its tips */

typedef struct {
    Vec centre;
    double radius, level;
} Rock;

typedef struct {
    const Belt *belt;
    double width; /* half of it, and no less than the terminal can show without a gap */
    bool turned;
    int count, near_count;
    Rock rocks[MOST_ROCKS];
    const Rock *near[MOST_ROCKS]; /* those that may reach the cell in hand */
} BeltRocks;

/* Boulders, lit as planets are, on a bed of rubble that leaves no gap between them. */
static Shade shade_rocks(const void *data, Vec point, Vec at)
{
    const BeltRocks *bed = data;
    double level = RUBBLE;
    double top = 0;
    for (int i = 0; i < bed->near_count; i++) {
        const Rock *rock = bed->near[i];
        at = vec_scale(vec_sub(point, rock->centre), 1 / rock->radius);
        at = bed->turned ? vec_perp(at) : at;
        if (1 - vec_dot(at, at) > top) {
            top = 1 - vec_dot(at, at);
            level = fmax(RUBBLE, rock->level + 0.16 * top - 0.2 * (at.x + at.y));
        }
    }
    bool solid = top > 0 || vec_within(point, belt_nearest(bed->belt, point), bed->width);
    return (Shade){solid ? INK_BELT : INK_SPACE, level};
}

/* The rocks are large and small by turns. Their sizes depend only on their number, so they stay the
 * same while the editor moves the belt. */
static void place_rocks(BeltRocks *bed)
{
    int gaps = int_min(1 + (int)(belt_length(bed->belt) / (ROCK_GAP * bed->width)), MOST_ROCKS - 1);
    Rng rng = rng_stream(hash_int(HASH_START, gaps), 0);
    for (bed->count = 0; bed->count <= gaps; bed->count++) {
        Rock *rock = &bed->rocks[bed->count];
        double size = bed->count % 2 ? rng_real(&rng, 0.9, 1.3) : rng_real(&rng, 1.35, 1.9);
        rock->centre = belt_point(bed->belt, (double)bed->count / gaps);
        rock->centre.x += rng_real(&rng, -0.4, 0.4) * BELT_RADIUS;
        rock->centre.y += rng_real(&rng, -0.4, 0.4) * BELT_RADIUS;
        rock->radius = bed->width + (size - 1) * BELT_RADIUS;
        rock->level = 0.15 + 0.25 * size + rng_real(&rng, -0.1, 0.1);
    }
}

/* `cell` is from a cell's middle to its corners. */
static void paint_rocks(const Canvas *canvas, const Belt *belt, double cell)
{
    BeltRocks bed = {belt, fmax(BELT_RADIUS, 1.1 / canvas->scale.x), .turned = canvas->turned};
    double reach = cell + bed.width + 1.5 * BELT_RADIUS;
    Rect cells = canvas_around(canvas, belt_shape(belt).middle, belt_shape(belt).reach + reach);
    place_rocks(&bed);
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            Vec middle = canvas_from_cell(canvas, column, row);
            if (!vec_within(middle, belt_nearest(belt, middle), reach))
                continue;
            bed.near_count = 0;
            for (const Rock *rock = bed.rocks; rock < bed.rocks + bed.count; rock++)
                if (vec_within(rock->centre, middle, rock->radius + cell))
                    bed.near[bed.near_count++] = rock;
            light_cell(canvas, &(Shape){middle, cell, shade_rocks, &bed, .layer = LAYER_BODY},
                       column, row);
        }
    }
}

void belt_paint(const Canvas *canvas, const Belt *belt)
{
    double cell = canvas_cell_radius(canvas);
    if (glyph_splits_cells(canvas->surface->look)) {
        paint_rocks(canvas, belt, cell);
        return;
    }
    for (int i = 0, parts = 1 + (int)(8 * belt_length(belt) / cell); i <= parts; i++)
        canvas_symbol(canvas, belt_point(belt, (double)i / parts), U'▓', INK_BELT, LAYER_BODY);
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

/* A hollow diamond, since all that is round has mass or leads somewhere. */
static Shade shade_dark_beacon(const void *data, Vec point, Vec at)
{
    (void)point;
    double out = fabs(at.x) + fabs(at.y);
    return (Shade){out > 0.62 && out < 1 ? *(const Ink *)data : INK_SPACE,
                   0.66 - 0.1 * (at.x + at.y)};
}

/* A solid star of four points, white hot in the middle. */
static Shade shade_lit_beacon(const void *data, Vec point, Vec at)
{
    (void)data, (void)point;
    double out = pow(fabs(at.x), 0.7) + pow(fabs(at.y), 0.7);
    return (Shade){out < 1 ? INK_GOLD : INK_SPACE, 1 - 0.45 * vec_length(at)};
}

void beacon_paint(const Canvas *canvas, Vec centre, BeaconLook look)
{
    bool lit = look == BEACON_LIT;
    bool tall = DIAMOND * canvas->scale.y >= CELL_DOT_ROWS;
    Ink ink = look == BEACON_AIMED_AT ? INK_TRAIL : INK_GOLD;
    if (lit)
        light_glow(canvas, centre, BEACON_RADIUS / 2, 1.9 * BEACON_RADIUS, (Shade){ink, 0.24});
    if (canvas_shows(canvas, 0.55 * DIAMOND))
        light_shape(canvas, &(Shape){centre, DIAMOND, lit ? shade_lit_beacon : shade_dark_beacon,
                                     &ink, LAYER_BODY});
    else if (lit)
        canvas_picture(canvas, centre, tall ? U"\\│/\n──█──\n/│\\" : U"─█─", ink, LAYER_BODY);
    else
        canvas_picture(canvas, centre, tall ? U"/\\\n<  >\n\\/" : U"< >", ink, LAYER_BODY);
}

void beacon_paint_marks(const Canvas *canvas, const Hole *hole, BeaconSet lit, Layer layer)
{
    for (int i = 0; i < hole->beacon_count; i++)
        canvas_symbol(canvas, hole->beacons[i], lit >> i & 1 ? U'◆' : U'◇', INK_GOLD, layer);
}
