#include "draw/constellation.h"

#include <string.h>

#include "draw/comet.h"
#include "golf/score.h"
#include "golf/tour.h"
#include "io/utf8.h"

#define GRID 8.0
#define HALO_ROWS 8 /* in a smaller figure the stars' halos would run together */
#define WIDEST 1.3  /* times its height */

/* Each star is two digits, across and down. They are joined in order, and then by the `extra`
 * lines, each of which is two stars' numbers. */
static const struct {
    const char *stars, *extra;
    Ink ink;
} figures[TOURS * TOUR_CHAPTERS] = {
    {"08 28 32 52 68 88", "14", INK_AMBER},            /* a sunrise */
    {"00 22 38 58 62 80", "", INK_GHOST},              /* a well */
    {"00 08 34 54 80 88", "02 35", INK_THIRD},         /* two poles, head to head */
    {"28 23 40 63 68 45", "04", INK_LAND},             /* a door */
    {"44 40 83 68 28 03", "15", INK_ICE},              /* a dial */
    {"75 40 45 05 28 68", "02 50 23", INK_SEA},        /* a boat */
    {"08 36 64 71 50 31 34 67 88", "", INK_CREAM},     /* a loop */
    {"08 00 30 34 54 50 80 88 48", "80", INK_GHOST},   /* a battlement */
    {"18 05 23 30 50 63 85 78 48", "80", INK_ICE},     /* a cloud */
    {"28 34 02 32 40 52 82 54 68", "80", INK_AMBER},   /* a lighthouse */
    {"28 23 40 63 68 48 45 54 44", "05", INK_THIRD},   /* a clock tower */
    {"38 18 14 40 74 78 58 55 35", "80 24", INK_GOLD}, /* a house */
};

Ink constellation_ink(int chapter)
{
    return figures[chapter].ink;
}

const char *constellation_star(Look look, int stars)
{
    static const char *const marks[][MAX_STARS + 1] = {{"○", "•", "◆", "★"}, {"o", ":", "+", "*"}};
    return marks[look.glyphs != GLYPHS_BRAILLE][stars];
}

static Canvas canvas_of(Surface *surface, Rect area)
{
    return (Canvas){surface, area, .scale = vec(1, 1 / surface->aspect)};
}

/* In the middle of a cell, where its character is. */
static Vec star_at(const Canvas *canvas, int chapter, int star)
{
    const char *digits = &figures[chapter].stars[3 * (size_t)star];
    Rect area = canvas->area;
    int rows = area.rows - 1;
    int columns = int_min(area.columns - 5, (int)(2 * WIDEST * area.rows)) / 2 * 2;
    int left = area.column + (area.columns - 1 - columns) / 2;
    return canvas_from_cell(canvas, left + round((digits[0] - '0') / GRID * columns),
                            area.row + round((digits[1] - '0') / GRID * rows));
}

void constellation_paint_haze(Surface *surface, Rect area, int chapter, double strength)
{
    Canvas canvas = canvas_of(surface, area);
    Vec middle = canvas_from_cell(&canvas, area.column + (area.columns - 1) / 2.0,
                                  area.row + (area.rows - 1) / 2.0);
    canvas.area = surface_rect(surface);
    if (surface->look.colors == COLORS_DIRECT)
        light_glow(&canvas, middle, 0,
                   fmin(0.8 * area.rows * CELL_DOT_ROWS, 0.6 * area.columns * CELL_DOT_COLUMNS),
                   (Shade){figures[chapter].ink, 0.2 * strength});
}

static void paint_star(const Canvas *canvas, Vec at, int stars)
{
    static const Ink inks[MAX_STARS + 1] = {INK_DIM, INK_TEXT, INK_BRIGHT, INK_ACCENT};
    const char *mark = constellation_star(canvas->surface->look, stars);
    canvas_symbol(canvas, at, utf8_next(&mark), inks[stars], LAYER_LABEL);
    if (stars == MAX_STARS && canvas->area.rows >= HALO_ROWS &&
        canvas->surface->look.colors == COLORS_DIRECT)
        light_flash(canvas, at, 0, 5.5, (Shade){INK_GOLD, 0.3});
}

/* `lit` is the part of the line that the comet has flown. It stays faint until both its stars
 * shine. */
static void paint_line(const Canvas *canvas, int chapter, const int *stars, int from, int to,
                       double lit)
{
    Vec start = star_at(canvas, chapter, from);
    Vec end = star_at(canvas, chapter, to);
    if (palette_has_tints(canvas->surface->look))
        canvas_line(canvas, start, end, (Pen){INK_STAR, LAYER_RING, STROKE_LINE, 0.1});
    if (stars[from] && stars[to] && lit > 0)
        canvas_line(canvas, start, vec_lerp(start, end, fmin(lit, 1)),
                    (Pen){figures[chapter].ink, LAYER_PATH, STROKE_LINE, 0.15});
    if (to == from + 1 && lit > 0 && lit < 1)
        comet_paint_flying(canvas, vec_lerp(start, end, lit), INK_TRAIL);
}

void constellation_paint(Surface *surface, Rect area, int chapter, const int *stars, double reached)
{
    Canvas canvas = canvas_of(surface, area);
    int count = ((int)strlen(figures[chapter].stars) + 1) / 3;
    for (int i = 0; i < count; i++)
        paint_star(&canvas, star_at(&canvas, chapter, i), i <= reached ? stars[i] : 0);
    for (int i = 0; i + 1 < count; i++)
        paint_line(&canvas, chapter, stars, i, i + 1, reached - i);
    for (const char *line = figures[chapter].extra; *line; line += line[2] ? 3 : 2)
        paint_line(&canvas, chapter, stars, line[0] - '0', line[1] - '0', reached - (count - 1));
}
