#include "draw/light.h"

#include "draw/fit.h"

#define FINE_SCALE 3.0  /* dots a unit, beyond which a sample stands for four */
#define GLOW_STEPS 22   /* so that a glow that moves a little changes few cells */
#define DARK_GROUND 400 /* a brightness up to which text can be read on it */
#define PLAIN_STEPS 3
#define THIN_MIST 0.27 /* with 256 colours, a brighter mist makes blotches */

static Light solid(Shade shade)
{
    Light light = palette_light(shade.ink, shade.level);
    light.solid = true;
    return light;
}

static void fit_and_store(Surface *surface, int column, int row, const Samples *samples,
                          Layer layer)
{
    Cell fitted = *surface_cell(surface, column, row);
    fit_cell(surface->look, samples, column, row, &fitted);
    fitted.layer = (uint8_t)layer;
    /* A sliver that no character can show leaves the cell to others. */
    if (fitted.code != ' ' || samples->at[FIT_SIDE / 2][FIT_SIDE / 2].solid)
        *surface_claim(surface, column, row, layer) = fitted;
}

/* Returns whether any sample is covered. */
static bool sample(const Canvas *canvas, const Shape *shape, int column, int row, Samples *samples)
{
    Vec centre = canvas_to_dots(canvas, shape->centre);
    Vec unit = vec(1 / (canvas->scale.x * shape->radius), 1 / (canvas->scale.y * shape->radius));
    int stride = canvas->scale.x > FINE_SCALE ? 2 : 1;
    bool covered = false;
    for (int y = 0; y < FIT_SIDE; y += stride) {
        for (int x = 0; x < FIT_SIDE; x += stride) {
            Vec at = vec(
                ((column + (x + stride / 2.0) / FIT_SIDE) * CELL_DOT_COLUMNS - centre.x) * unit.x,
                ((row + (y + stride / 2.0) / FIT_SIDE) * CELL_DOT_ROWS - centre.y) * unit.y);
            if (vec_dot(at, at) >= 1)
                continue;
            Vec point =
                vec_along(shape->centre, canvas->turned ? vec(at.y, -at.x) : at, shape->radius);
            Shade shade = shape->shade(shape->data, point, at);
            if (shade.ink == INK_SPACE)
                continue;
            if (!covered)
                fit_read(surface_cell(canvas->surface, column, row), samples);
            covered = true;
            shade.level = canvas->plain && shape->layer == LAYER_BODY
                              ? round(shade.level * PLAIN_STEPS) / PLAIN_STEPS
                              : shade.level;
            Light light = solid(shade);
            for (int i = 0; i < stride * stride; i++)
                samples->at[y + i / stride][x + i % stride] = light;
        }
    }
    return covered;
}

void light_cell(const Canvas *canvas, const Shape *shape, int column, int row)
{
    Samples samples;
    if (surface_cell(canvas->surface, column, row)->layer <= shape->layer &&
        sample(canvas, shape, column, row, &samples))
        fit_and_store(canvas->surface, column, row, &samples, shape->layer);
}

void light_shape(const Canvas *canvas, const Shape *shape)
{
    Rect cells = canvas_around(canvas, shape->centre, shape->radius);
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++)
            light_cell(canvas, shape, column, row);
}

void light_ground(const Canvas *canvas, Light base,
                  Shade (*shade)(const void *data, Vec point, Vec at),
                  bool (*is_even)(const void *data, Vec point, double radius), const void *data)
{
    Surface *surface = canvas->surface;
    Rect area = canvas->area;
    double radius = canvas_cell_radius(canvas);
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++) {
            Vec middle = canvas_from_cell(canvas, column, row);
            Shade there = shade(data, middle, vec(0, 0));
            Light paper = there.ink == INK_SPACE ? base : palette_light(there.ink, there.level);
            bool even = is_even(data, middle, radius);
            surface_ground(surface, (Rect){column, row, 1, 1}, even ? paper : base);
            if (even)
                continue;
            light_cell(canvas, &(Shape){middle, radius, shade, data, .layer = LAYER_SKY}, column,
                       row);
            Cell *cell = surface_touch(surface, column, row);
            cell->behind = light_brightness(paper) < DARK_GROUND && palette_has_tints(surface->look)
                               ? paper
                               : base;
            cell->ink.solid = cell->paper.solid = !palette_has_tints(surface->look);
        }
    }
}

void light_quarters(Surface *surface, int column, int row, const Shade quarters[4], Layer layer)
{
    Samples samples;
    if (!rect_holds(surface_rect(surface), column, row) ||
        surface_cell(surface, column, row)->layer > layer)
        return;
    if (quarters[0].ink + quarters[1].ink + quarters[2].ink + quarters[3].ink == INK_SPACE)
        return;
    Light lights[4];
    for (int i = 0; i < 4; i++)
        lights[i] = quarters[i].ink == INK_SPACE ? surface_cell(surface, column, row)->behind
                                                 : solid(quarters[i]);
    for (int y = 0; y < FIT_SIDE; y++)
        for (int x = 0; x < FIT_SIDE; x++)
            samples.at[y][x] = lights[2 * y / FIT_SIDE * 2 + 2 * x / FIT_SIDE];
    fit_and_store(surface, column, row, &samples, layer);
}

/* Samples each cell at its middle, and `spread` rows above and below that. */
static void paint_glow_cells(const Canvas *canvas, Vec centre, double radius, Ink ink,
                             double spread, double most,
                             double (*level)(const void *data, Vec point), const void *data)
{
    Surface *surface = canvas->surface;
    Rect cells = canvas->plain ? (Rect){0} : canvas_around(canvas, centre, radius);
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            double levels[3];
            for (int i = 0; i < 3; i++) {
                if (i > 0 && spread == 0) {
                    levels[i] = levels[0];
                    continue;
                }
                Vec point = canvas_from_cell(canvas, column, row + spread * (i - 1));
                levels[i] = round(fmin(level(data, point), most) * GLOW_STEPS) / GLOW_STEPS;
            }
            if (levels[0] + levels[2] > 0)
                fit_glow(surface->look, ink, levels, surface_touch(surface, column, row));
        }
    }
}

typedef struct {
    Vec centre;
    double inner, outer, level;
} Glow;

static double glow_level(const void *data, Vec point)
{
    const Glow *ring = data;
    double away = vec_distance(point, ring->centre);
    double near = real_clamp((ring->outer - away) / (ring->outer - ring->inner), 0, 1);
    return ring->level * near * (0.5 + 0.5 * near);
}

static void glow(const Canvas *canvas, Vec centre, double inner, double outer, Shade shade,
                 double spread)
{
    paint_glow_cells(canvas, centre, outer, shade.ink, spread, INFINITY, glow_level,
                     &(Glow){centre, inner, outer, shade.level});
}

void light_glow(const Canvas *canvas, Vec centre, double inner, double outer, Shade shade)
{
    glow(canvas, centre, inner, outer, shade, 0);
}

void light_halo(const Canvas *canvas, Vec centre, double inner, double outer, Shade shade)
{
    glow(canvas, centre, inner, outer, shade, 0.25);
}

void light_flash(const Canvas *canvas, Vec centre, double inner, double outer, Shade shade)
{
    if (!canvas->surface->saves_bytes && palette_has_tints(canvas->surface->look))
        light_halo(canvas, centre, inner, outer, shade);
}

void light_mist(const Canvas *canvas, Vec centre, double radius, Ink ink,
                double (*level)(const void *data, Vec point), const void *data)
{
    Surface *surface = canvas->surface;
    double spread = surface->look.colors == COLORS_DIRECT && !surface->saves_bytes ? 0.25 : 0;
    double most = surface->look.colors == COLORS_256 ? THIN_MIST : 1;
    paint_glow_cells(canvas, centre, radius, ink, spread, most, level, data);
}

static double lattice(int x, int y)
{
    uint32_t hash = (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca6bu;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    return (hash >> 16) / 65535.0;
}

double light_noise(Vec at)
{
    int x = (int)at.x;
    int y = (int)at.y;
    double across = light_ease(at.x - x);
    double upper = lattice(x, y) + (lattice(x + 1, y) - lattice(x, y)) * across;
    double lower = lattice(x, y + 1) + (lattice(x + 1, y + 1) - lattice(x, y + 1)) * across;
    return upper + (lower - upper) * light_ease(at.y - y);
}
