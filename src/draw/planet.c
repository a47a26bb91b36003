/* Paints planets and repulsors. `hue` picks a planet's colour and markings, and may be any
 * number from 0 up. */
#include "draw/field.h"

#include "core/trig.h"

#define SAMPLES 8 /* each way across a cell, to match the eighth blocks */

typedef struct {
    const Canvas *canvas;
    Vec centre, radii; /* in dots */
    int hue;
} Globe;

/* An ordered dither: a dot is set where its threshold is below the wanted density. */
static double threshold(int x, int y)
{
    static const int order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return (order[y % 4][x % 4] + 0.5) / 16;
}

static void paint_glow_cell(const Canvas *canvas, Vec centre, double radius, int column, int row)
{
    Look look = canvas->surface->look;
    double depth = vec_distance(canvas_from_cell(canvas, column, row), centre) / radius;
    Pen pen = {depth < 1.55 ? INK_GLOW_INNER : INK_GLOW, LAYER_GLOW, STROKE_SPECK};
    if (look.glyphs == GLYPHS_BLOCKS && look.colors != COLORS_NONE) {
        if (depth < GLOW_RADII)
            surface_put(canvas->surface, column, row, U'░', INK_GLOW, LAYER_GLOW);
        return;
    }
    if (look.glyphs != GLYPHS_BRAILLE) {
        if (depth < GLOW_RADII && look.colors != COLORS_NONE && (column + row) % 2 == 0)
            surface_put(canvas->surface, column, row, ':', pen.ink, LAYER_GLOW);
        return;
    }
    /* Bright or colourless specks would hide the aiming dots, so those are sparser. */
    double strength = look.colors == COLORS_256 ? 1 : look.colors == COLORS_NONE ? 0.2 : 0.5;
    for (int y = row * CELL_DOT_ROWS; y < (row + 1) * CELL_DOT_ROWS; y++) {
        for (int x = column * CELL_DOT_COLUMNS; x < (column + 1) * CELL_DOT_COLUMNS; x++) {
            depth = vec_distance(canvas_from_dots(canvas, vec(x + 0.5, y + 0.5)), centre) / radius;
            double density = depth < 1.55 ? 0.5 : 0.25;
            if (depth > 1 && depth < GLOW_RADII && threshold(x, y) < density * strength)
                canvas_dot(canvas, x, y, pen);
        }
    }
}

void planet_paint_glow(const Canvas *canvas, const Planet *planet, Vec centre)
{
    Rect cells = canvas_around(canvas, centre, GLOW_RADII * planet->radius);
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++)
            paint_glow_cell(canvas, centre, planet->radius, column, row);
    canvas_circle(canvas, centre, RING_RADII * planet->radius, 4.5,
                  (Pen){INK_RING, LAYER_RING, STROKE_SPECK});
}

/* A place given in cells, as a point of the unit disc. */
static Vec on_globe(const Globe *globe, double column, double row)
{
    return vec((column * CELL_DOT_COLUMNS - globe->centre.x) / globe->radii.x,
               (row * CELL_DOT_ROWS - globe->centre.y) / globe->radii.y);
}

/* From 0 to 1: sunlight from the upper left, and bands of cloud. */
static double light(const Globe *globe, Vec at)
{
    double up = sqrt(fmax(0, 1 - vec_dot(at, at)));
    double sun = -0.55 * at.x - 0.5 * at.y + 0.67 * up;
    double bands = trig_heading((at.y + 0.3 * at.x + 0.25 * up) * (400 + 90 * (globe->hue % 4))).x;
    return real_clamp(0.27 + 0.6 * sun + (globe->radii.y > 9 ? 0.08 * bands : 0), 0, 0.999);
}

static Ink shade(const Globe *globe, double column, double row)
{
    return palette_planet(globe->hue,
                          (int)(light(globe, on_globe(globe, column, row)) * PLANET_SHADES));
}

/* Bit SAMPLES * y + x is set where the planet covers that part of the cell. */
static uint64_t coverage(const Globe *globe, int column, int row)
{
    uint64_t covered = 0;
    for (int y = 0; y < SAMPLES; y++) {
        for (int x = 0; x < SAMPLES; x++) {
            Vec at = on_globe(globe, column + (x + 0.5) / SAMPLES, row + (y + 0.5) / SAMPLES);
            covered |= (uint64_t)(vec_dot(at, at) < 1) << (y * SAMPLES + x);
        }
    }
    return covered;
}

typedef struct {
    uint32_t code;
    bool inverse;
    int error;
} Fit;

/* Some fonts' blocks stop short of the cell's foot, where a negative then leaves a thin line. */
#define NEGATIVE_HANDICAP 5

static void try_block(Fit *best, uint64_t covered, uint32_t code, uint64_t shape)
{
    int error = bit_count(covered ^ shape);
    int negative = SAMPLES * SAMPLES - error + (code == ' ' ? 0 : NEGATIVE_HANDICAP);
    if (error < best->error)
        *best = (Fit){code, false, error};
    if (negative < best->error)
        *best = (Fit){code, true, negative};
}

/* The block character, or the negative of one, that is nearest to the covered part. */
static Fit fit_block(uint64_t covered)
{
    static const uint32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟";
    const uint64_t each_row = UINT64_C(0x0101010101010101);
    const uint64_t upper_left = UINT64_C(0x0f0f0f0f);
    Fit best = {' ', false, SAMPLES * SAMPLES};
    for (unsigned set = 0; quadrants[set]; set++) {
        uint64_t shape = 0;
        for (unsigned part = 0; part < 4; part++)
            shape |= set >> part & 1 ? upper_left << (part % 2 * 4 + part / 2 * 32) : 0;
        try_block(&best, covered, quadrants[set], shape);
    }
    try_block(&best, covered, U'▔', 0xff);
    for (uint32_t eighths = 1; eighths < SAMPLES; eighths++) {
        try_block(&best, covered, U'▁' + eighths - 1,
                  ~UINT64_C(0) << (SAMPLES - eighths) * SAMPLES);
        try_block(&best, covered, U'▏' - eighths + 1, each_row * ((1u << eighths) - 1));
    }
    return best;
}

static void paint_solid_cell(const Globe *globe, int column, int row)
{
    uint64_t covered = coverage(globe, column, row);
    Fit fit = fit_block(covered);
    if (fit.code == ' ' && !fit.inverse)
        return;
    Cell *cell = surface_claim(globe->canvas->surface, column, row, LAYER_BODY);
    if (!cell)
        return;
    uint8_t body = (uint8_t)shade(globe, column + 0.5, row + 0.5);
    uint8_t beyond = cell->behind;
    cell->code = fit.code == ' ' ? U'▄' : fit.code;
    cell->ink = fit.inverse ? beyond : body;
    cell->paper = fit.inverse ? body : beyond;
    if (fit.code == ' ') {
        cell->ink = (uint8_t)shade(globe, column + 0.5, row + 0.75);
        cell->paper = (uint8_t)shade(globe, column + 0.5, row + 0.25);
    }
    if (bit_count(covered) > SAMPLES * SAMPLES * 5 / 8)
        cell->behind = (uint8_t)palette_planet(globe->hue, 1);
}

static void paint_dotted_cell(const Globe *globe, int column, int row)
{
    Look look = globe->canvas->surface->look;
    Pen pen = {shade(globe, column + 0.5, row + 0.5), LAYER_BODY, STROKE_FILL};
    for (int y = row * CELL_DOT_ROWS; y < (row + 1) * CELL_DOT_ROWS; y++) {
        for (int x = column * CELL_DOT_COLUMNS; x < (column + 1) * CELL_DOT_COLUMNS; x++) {
            Vec at = on_globe(globe, (x + 0.5) / CELL_DOT_COLUMNS, (y + 0.5) / CELL_DOT_ROWS);
            double from_rim = (1 - vec_length(at)) * globe->radii.x;
            bool shadow = look.glyphs == GLYPHS_BRAILLE && from_rim > 1.2 &&
                          threshold(x, y) > 0.35 + light(globe, at);
            if (from_rim > 0 && !shadow)
                canvas_dot(globe->canvas, x, y, pen);
        }
    }
    /* The night side, where colour cannot show it. */
    Surface *surface = globe->canvas->surface;
    if (look.glyphs != GLYPHS_BRAILLE && look.colors != COLORS_256 &&
        bit_count(coverage(globe, column, row)) > SAMPLES * SAMPLES * 5 / 8 &&
        light(globe, on_globe(globe, column + 0.5, row + 0.5)) < 0.4)
        surface_put(surface, column, row, glyph_for_symbol(look.glyphs, U'▒'), pen.ink, LAYER_BODY);
}

/* A spiked ring around a minus sign: hollow, where a planet is solid. */
static void paint_repulsor(const Canvas *canvas, Vec centre, double radius)
{
    Pen pen = {INK_REPULSOR, LAYER_BODY, STROKE_LINE};
    double dots = radius * canvas->scale.x;
    Vec across = vec_scale(canvas->turned ? vec(0, 1) : vec(1, 0), 0.4 * radius);
    canvas_ring(canvas, centre, radius, 1 + dots / 10, pen);
    if (canvas->surface->look.glyphs != GLYPHS_BRAILLE) {
        canvas_label(canvas, centre, dots > 5 ? "<->" : "-", INK_REPULSOR, LAYER_BODY);
        return;
    }
    canvas_line(canvas, vec_sub(centre, across), vec_add(centre, across), pen);
    for (int bearing = 0; bearing < 360; bearing += 45) {
        Vec out = trig_heading(bearing);
        canvas_line(canvas, vec_along(centre, out, radius), vec_along(centre, out, 1.35 * radius),
                    pen);
    }
}

void planet_paint(const Canvas *canvas, const Planet *planet, Vec centre, int hue)
{
    if (planet->repulsor) {
        paint_repulsor(canvas, centre, planet->radius);
        return;
    }
    if (planet_moves(planet)) {
        Pen pen = {palette_planet(hue, PLANET_SHADES - 2), LAYER_BODY, STROKE_FILL};
        canvas_disc(canvas, centre, planet->radius, pen);
        return;
    }
    Look look = canvas->surface->look;
    Globe globe = {canvas, canvas_to_dots(canvas, centre), vec_scale(canvas->scale, planet->radius),
                   hue};
    bool solid = look.glyphs == GLYPHS_BRAILLE && look.colors != COLORS_NONE && globe.radii.x > 2;
    Rect cells = canvas_around(canvas, centre, planet->radius);
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++)
            (solid ? paint_solid_cell : paint_dotted_cell)(&globe, column, row);
    if (globe.radii.x <= 2 && look.glyphs != GLYPHS_BRAILLE)
        canvas_symbol(canvas, centre, 'O', palette_planet(hue, 3), LAYER_BODY);
}
