#include "draw/fit.h"

#include <float.h>
#include <string.h>

#include "draw/glyph.h"

#define AREA (FIT_SIDE * FIT_SIDE)
#define CHANNELS 4
#define SOLID_WEIGHT 70 /* so that a night side keeps its outline against the sky */
#define LEAST_GAIN 2500 /* the fall in squared error that makes a second colour worth its bytes */
#define UNLIT 45        /* with one colour, a sample at or below this level is not drawn */
#define NIGHT 100
#define FAINTEST_SHADING 15
#define SHADOW 0.38 /* of a body's light that is left behind dots, so that they stand out */

/* Many fonts' blocks stop short of the cell's edge, and the background shows there as a line of
 * about this many samples. So the brighter colour had better be the character's. */
#define LEAK 2.5F

typedef enum { BY_ROWS, BY_COLUMNS, BY_QUARTERS, CUTS } Cut;

/* The pieces that U+2580 to U+259F fill, as bits from the top or from the left. */
static const struct {
    Cut cut;
    uint8_t pieces;
} blocks[] = {
    {BY_ROWS, 0x0f},    {BY_ROWS, 0x80},    {BY_ROWS, 0xc0},    {BY_ROWS, 0xe0},
    {BY_ROWS, 0xf0},    {BY_ROWS, 0xf8},    {BY_ROWS, 0xfc},    {BY_ROWS, 0xfe},
    {BY_ROWS, 0xff},    {BY_COLUMNS, 0x7f}, {BY_COLUMNS, 0x3f}, {BY_COLUMNS, 0x1f},
    {BY_COLUMNS, 0x0f}, {BY_COLUMNS, 0x07}, {BY_COLUMNS, 0x03}, {BY_COLUMNS, 0x01},
    {BY_COLUMNS, 0xf0}, {BY_ROWS, 0},       {BY_ROWS, 0xff},    {BY_ROWS, 0xff},
    {BY_ROWS, 0x01},    {BY_COLUMNS, 0x80}, {BY_QUARTERS, 4},   {BY_QUARTERS, 8},
    {BY_QUARTERS, 1},   {BY_QUARTERS, 13},  {BY_QUARTERS, 9},   {BY_QUARTERS, 7},
    {BY_QUARTERS, 11},  {BY_QUARTERS, 2},   {BY_QUARTERS, 6},   {BY_QUARTERS, 14},
};

/* Bit FIT_SIDE * y + x is set where a character fills that sample. */
static uint64_t mask_of(uint32_t code)
{
    static const uint64_t firsts[CUTS] = {0xff, UINT64_C(0x0101010101010101), 0x0f0f0f0f};
    uint32_t index = code - U'▀';
    uint64_t mask = 0;
    for (int i = 0; index < COUNT(blocks) && blocks[index].pieces >> i; i++) {
        Cut cut = blocks[index].cut;
        int shift = cut == BY_ROWS      ? FIT_SIDE * i
                    : cut == BY_COLUMNS ? i
                                        : i % 2 * FIT_SIDE / 2 + i / 2 * AREA / 2;
        mask |= blocks[index].pieces >> i & 1 ? firsts[cut] << shift : 0;
    }
    return mask;
}

static int dot_of(int x, int y)
{
    return y * CELL_DOT_ROWS / FIT_SIDE * CELL_DOT_COLUMNS + x * CELL_DOT_COLUMNS / FIT_SIDE;
}

void fit_read(const Cell *cell, Samples *samples)
{
    uint64_t mask = mask_of(cell->code);
    for (int y = 0; y < FIT_SIDE; y++)
        for (int x = 0; x < FIT_SIDE; x++)
            samples->at[y][x] =
                !cell->fitted ? cell->behind
                : (cell->dots ? cell->dots >> dot_of(x, y) & 1 : mask >> (FIT_SIDE * y + x) & 1)
                    ? cell->ink
                    : cell->paper;
}

/* Of one sample or of many: red, green, blue, and being solid. */
typedef struct {
    float of[CHANNELS];
} Sum;

/* A cell's samples as the terminal would show them, in a row. */
typedef struct {
    Light lights[AREA];
    Sum values[AREA];
} Shown;

static Sum plus(Sum a, Sum b)
{
    for (int i = 0; i < CHANNELS; i++)
        a.of[i] += b.of[i];
    return a;
}

static Sum times(Sum a, float factor)
{
    for (int i = 0; i < CHANNELS; i++)
        a.of[i] *= factor;
    return a;
}

static float square(Sum a)
{
    return a.of[0] * a.of[0] + a.of[1] * a.of[1] + a.of[2] * a.of[2] + a.of[3] * a.of[3];
}

static void show(Look look, const Samples *samples, Shown *shown)
{
    const Light *before = NULL;
    for (int i = 0; i < AREA; i++) {
        const Light *sample = &samples->at[i / FIT_SIDE][i % FIT_SIDE];
        bool same = before && memcmp(sample, before, sizeof *sample) == 0;
        Light light = shown->lights[i] = same ? shown->lights[i - 1] : palette_shown(look, *sample);
        shown->values[i] =
            same
                ? shown->values[i - 1]
                : (Sum){{light.rgb[0], light.rgb[1], light.rgb[2], light.solid ? SOLID_WEIGHT : 0}};
        before = sample;
    }
}

/* The mean of some samples, on the ramp of the sample that is nearest to it. Without 24-bit colour
 * it takes the colour of that sample too, because the terminal seldom has the mean itself. */
static Light mean(Look look, const Shown *shown, uint64_t mask)
{
    Sum sum = {{0}};
    int count = 0;
    int nearest = 0;
    float least = FLT_MAX;
    for (int i = 0; i < AREA; i++) {
        if (mask >> i & 1) {
            sum = plus(sum, shown->values[i]);
            count++;
        }
    }
    sum = times(sum, -1.0F / (float)count);
    for (int i = 0; i < AREA; i++) {
        float error = mask >> i & 1 ? square(plus(shown->values[i], sum)) : FLT_MAX;
        if (error < least) {
            least = error;
            nearest = i;
        }
    }
    Light light = shown->lights[nearest];
    for (int i = 0; i < 3 && light.solid && look.colors == COLORS_DIRECT; i++)
        light.rgb[i] = (uint8_t)-sum.of[i];
    return light;
}

/* By how much the squared error falls if `count` samples get a colour of their own. */
static float gain(Sum ink, int count, Sum all)
{
    float inside = (float)count;
    Sum paper = plus(all, times(ink, -1));
    Sum off = plus(times(ink, 1 / inside), times(paper, -1 / (AREA - inside)));
    bool darker = off.of[0] + off.of[1] + off.of[2] + off.of[3] < 0;
    return square(off) * (inside * (AREA - inside) / AREA - (darker ? LEAK : 0));
}

static uint32_t best_block(const uint32_t *codes, const Shown *shown)
{
    Sum pieces[CUTS][FIT_SIDE] = {0};
    Sum all = {{0}};
    for (int y = 0; y < FIT_SIDE; y++) {
        for (int x = 0; x < FIT_SIDE; x++) {
            Sum *quarter = &pieces[BY_QUARTERS][2 * y / FIT_SIDE * 2 + 2 * x / FIT_SIDE];
            *quarter = plus(*quarter, shown->values[FIT_SIDE * y + x]);
            pieces[BY_ROWS][y] = plus(pieces[BY_ROWS][y], shown->values[FIT_SIDE * y + x]);
            pieces[BY_COLUMNS][x] = plus(pieces[BY_COLUMNS][x], shown->values[FIT_SIDE * y + x]);
        }
        all = plus(all, pieces[BY_ROWS][y]);
    }
    uint32_t best = ' ';
    for (float most = LEAST_GAIN; *codes; codes++) {
        Cut cut = blocks[*codes - U'▀'].cut;
        Sum ink = {{0}};
        int count = 0;
        for (unsigned left = blocks[*codes - U'▀'].pieces, i = 0; left; left >>= 1, i++) {
            if (left & 1) {
                ink = plus(ink, pieces[cut][i]);
                count += cut == BY_QUARTERS ? AREA / 4 : FIT_SIDE;
            }
        }
        float gained = gain(ink, count, all);
        if (gained > most) {
            most = gained;
            best = *codes;
        }
    }
    return best;
}

/* The block that fills the rest of the cell, or failing that all of it. */
static uint32_t negative(Look look, uint32_t code)
{
    const uint32_t *other = glyph_set(look)->blocks;
    while (*other && mask_of(*other) != ~mask_of(code))
        other++;
    return *other ? *other : GLYPH_FULL_BLOCK;
}

static void fit_two_colours(Look look, const Samples *samples, Cell *cell)
{
    Shown shown;
    show(look, samples, &shown);
    cell->code = best_block(glyph_set(look)->blocks, &shown);
    uint64_t mask = mask_of(cell->code);
    Light most = mean(look, &shown, UINT64_MAX);
    cell->paper = mask ? mean(look, &shown, ~mask) : most;
    cell->ink = mask ? mean(look, &shown, mask) : most;
    if (!palette_is_paper(look, cell->paper)) {
        cell->code =
            palette_is_paper(look, cell->ink) ? negative(look, cell->code) : GLYPH_FULL_BLOCK;
        Light paper = cell->ink;
        cell->ink = cell->code == GLYPH_FULL_BLOCK ? most : cell->paper;
        cell->paper = paper;
    } else if (memcmp(cell->ink.rgb, cell->paper.rgb, sizeof cell->ink.rgb) == 0) {
        cell->code = ' ';
    }
    if (most.solid && palette_has_tints(look)) {
        cell->behind = palette_light((Ink)most.ink, SHADOW * most.level / UINT8_MAX);
        cell->behind.solid = true;
    }
}

/* An ordered dither: a dot is set where this is below the light's level. */
static int threshold(int x, int y)
{
    static const int order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    return 13 * order[y % 4][x % 4] - 40;
}

/* With one colour only the outline shows a shape, so cells on its rim are never dithered. */
static void fit_one_colour(Look look, const Samples *samples, int column, int row, Cell *cell)
{
    int lit[CELL_DOT_COLUMNS * CELL_DOT_ROWS] = {0};
    Shown shown;
    uint64_t mask = 0;
    int count = 0;
    for (int y = 0; y < FIT_SIDE; y++) {
        for (int x = 0; x < FIT_SIDE; x++) {
            bool on = samples->at[y][x].solid && samples->at[y][x].level > UNLIT;
            lit[dot_of(x, y)] += on;
            count += on;
            mask |= (uint64_t)on << (FIT_SIDE * y + x);
        }
    }
    show((Look){.colors = COLORS_DIRECT}, samples, &shown);
    cell->ink = mask ? mean(look, &shown, mask) : cell->behind;
    cell->paper = cell->behind;
    const uint32_t *night = glyph_set(look)->night;
    for (int dot = 0; dot < COUNT(lit); dot++) {
        bool dithered = !night && count == AREA &&
                        threshold(column * CELL_DOT_COLUMNS + dot % CELL_DOT_COLUMNS,
                                  row * CELL_DOT_ROWS + dot / CELL_DOT_COLUMNS) > cell->ink.level;
        cell->dots |= (uint8_t)((2 * lit[dot] * COUNT(lit) >= AREA && !dithered) << dot);
    }
    cell->code = night && count > AREA * 3 / 4 && cell->ink.level < NIGHT
                     ? *night
                     : glyph_for_dots(look, STROKE_FILL, cell->dots);
    /* A thin character in a dark colour would be lost. */
    cell->ink = palette_light((Ink)cell->ink.ink, 0.35 + 0.65 * cell->ink.level / UINT8_MAX);
    cell->ink.solid = true;
}

void fit_cell(Look look, const Samples *samples, int column, int row, Cell *cell)
{
    cell->dots = 0;
    cell->fitted = true;
    if (*glyph_set(look)->blocks)
        fit_two_colours(look, samples, cell);
    else
        fit_one_colour(look, samples, column, row, cell);
}

void fit_glow(Look look, Ink ink, const double levels[3], Cell *cell)
{
    bool bare = cell->layer == LAYER_SKY && !cell->dots && !cell->paper.solid && !cell->ink.solid;
    if (bare && cell->code == ' ' && levels[0] != levels[2] && palette_has_tints(look) &&
        glyph_has_block(look, U'▄'))
        *cell = (Cell){U'▄', 0, cell->paper, cell->paper, cell->behind, LAYER_SKY, 0, true};
    bool halved = bare && cell->code == U'▄';
    if (!cell->behind.solid)
        cell->behind = palette_glow(look, cell->behind, ink, levels[1]);
    if (!cell->paper.solid)
        cell->paper = palette_glow(look, cell->paper, ink, levels[!halved]);
    else if (cell->layer == LAYER_COMET && palette_has_tints(look))
        cell->paper = palette_light(ink, SHADOW); /* whatever the planet's colour */
    if (cell->fitted && !cell->ink.solid && cell->code != U'░')
        cell->ink = palette_glow(look, cell->ink, ink, levels[1 + halved]);
    /* The darkest of the 256 colours are too bright for most of a glow, so a shade character thins
     * them out. */
    if (bare && look.colors == COLORS_256 && levels[0] == levels[2] &&
        cell->behind.level > FAINTEST_SHADING && cell->behind.ink != INK_SPACE &&
        glyph_for_symbol(look, U'░') == U'░') {
        cell->code = U'░';
        cell->ink =
            palette_light((Ink)cell->behind.ink, cell->behind.ink == INK_GLOW ? 0.75 : 0.35);
    }
}
