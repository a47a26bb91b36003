#include "draw/field.h"

#include "core/rng.h"
#include "core/trig.h"
#include "draw/climate.h"
#include "draw/planet.h"
#include "draw/terrain.h"

#define CELLS_PER_STAR 40
#define WALL_DOTS 2.5  /* the thickness of a wall's bright face */
#define BARB 'x'       /* a small copy of the X that marks a lost shot */
#define BARB_COLUMNS 8 /* from one barb of the wire to the next */

/* In a close view the stars keep their places in the field, and so show how the view moves. */
static Vec place_star(const Canvas *canvas, Rng *rng)
{
    Rect area = canvas->area;
    if (canvas->close) {
        double x = rng_real(rng, 0, FIELD_WIDTH);
        return canvas_to_dots(canvas, vec(x, rng_real(rng, 0, FIELD_HEIGHT)));
    }
    int x = area.column * CELL_DOT_COLUMNS + rng_int(rng, 0, area.columns * CELL_DOT_COLUMNS);
    return vec(x, area.row * CELL_DOT_ROWS + rng_int(rng, 0, area.rows * CELL_DOT_ROWS));
}

void field_paint_sky(const Canvas *canvas, uint64_t seed)
{
    /* Without a dark grey, a star looks just like an aiming dot. */
    Look look = canvas->surface->look;
    if ((!palette_has_tints(look) && !look.own_palette) || canvas->plain)
        return;
    Rng rng = rng_stream(seed, 0);
    Rect area = canvas->area;
    int cells = canvas->close ? (int)(FIELD_WIDTH * canvas->scale.x / CELL_DOT_COLUMNS *
                                      FIELD_HEIGHT * canvas->scale.y / CELL_DOT_ROWS)
                              : area.columns * area.rows;
    for (int i = 0; i < cells / CELLS_PER_STAR; i++) {
        Vec dots = place_star(canvas, &rng);
        int x = (int)floor(dots.x);
        int y = (int)floor(dots.y);
        Ink ink = i % 4 || look.own_palette ? INK_STAR : climate_stars(canvas->climate);
        canvas_dot(canvas, x, y,
                   (Pen){ink, LAYER_SKY, STROKE_SPECK,
                         i % 4             ? 0.25
                         : ink == INK_STAR ? -0.2
                                           : 0.45});
    }
}

static double beyond_field(Vec point)
{
    return fmax(fmax(-point.x, point.x - FIELD_WIDTH), fmax(-point.y, point.y - FIELD_HEIGHT));
}

typedef struct {
    const Canvas *canvas;
    Ink face;
} Wall;

static Shade shade_wall(const void *data, Vec point, Vec at)
{
    (void)at;
    const Wall *wall = data;
    double dots = beyond_field(point) * wall->canvas->scale.x;
    return dots < 0           ? (Shade){INK_SPACE, 0}
           : dots < WALL_DOTS ? (Shade){wall->face, 0.5}
                              : (Shade){INK_PANEL, 0};
}

/* What a close view shows beyond the field. A deadly edge is red, or a row of barbs where there is
 * no colour. */
static void paint_beyond(const Canvas *canvas, bool deadly)
{
    Rect area = canvas->area;
    Wall wall = {canvas, deadly ? INK_REPULSOR : INK_GHOST};
    bool barbed = deadly && canvas->surface->look.colors == COLORS_NONE;
    double cell = canvas_cell_radius(canvas);
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++) {
            Vec middle = canvas_from_cell(canvas, column, row);
            if (beyond_field(middle) > cell + WALL_DOTS / canvas->scale.x)
                surface_ground(canvas->surface, (Rect){column, row, 1, 1}, palette_ink(INK_PANEL));
            else if (beyond_field(middle) > -cell)
                light_cell(canvas, &(Shape){middle, cell, shade_wall, &wall, .layer = LAYER_RING},
                           column, row);
            if (barbed && surface_cell(canvas->surface, column, row)->code != ' ')
                surface_put(canvas->surface, column, row, BARB, INK_REPULSOR, LAYER_RING);
        }
    }
}

void field_paint_walls(const Canvas *canvas)
{
    if (canvas->close)
        paint_beyond(canvas, false);
    else if (!palette_has_tints(canvas->surface->look))
        surface_frame(canvas->surface, canvas->area, INK_EDGE, LAYER_RING);
}

/* Whether a side of this many cells has a barb at a place. They are spread evenly from its ends. */
static bool has_barb(int place, int cells, int apart)
{
    int gaps = int_max(cells / apart, 1);
    int span = int_max(cells - 1, 1);
    int barb = (place * gaps + span / 2) / span;
    return barb > 0 && barb < gaps && place == (barb * span + gaps / 2) / gaps;
}

/* Barbed wire in the outermost cells, which still show whatever else comes there. */
static void paint_wire(const Canvas *canvas)
{
    Surface *surface = canvas->surface;
    Rect area = canvas->area;
    /* One tint serves for both, which saves two long escape codes a barb. */
    Light wire = palette_light(INK_REPULSOR, 0.44);
    Light barb = palette_has_tints(surface->look) ? wire : palette_ink(INK_REPULSOR);
    surface_frame(surface, area, INK_REPULSOR, LAYER_RING);
    for (int y = 0; y < area.rows; y++) {
        bool across = y == 0 || y == area.rows - 1;
        for (int x = 0; x < area.columns; x += across ? 1 : int_max(area.columns - 1, 1)) {
            Cell *cell = surface_touch(surface, area.column + x, area.row + y);
            cell->ink = wire;
            if (across ? has_barb(x, area.columns, BARB_COLUMNS)
                       : has_barb(y, area.rows, BARB_COLUMNS / 2)) {
                cell->code = BARB;
                cell->ink = barb;
            }
        }
    }
}

void field_paint_ground(const Canvas *canvas)
{
    surface_ground(canvas->surface, canvas->area, climate_sky(canvas->climate));
    if (canvas->close)
        paint_beyond(canvas, true);
    else
        paint_wire(canvas);
}

/* The track, with four arrows for the direction of travel. */
static void paint_orbit(const Canvas *canvas, const Planet *planet)
{
    canvas_circle(canvas, planet->centre, planet->orbit.distance, 2.5,
                  (Pen){INK_GHOST, LAYER_RING, STROKE_SPECK, 0.45});
    for (int bearing = 0; bearing < 360; bearing += 90) {
        static const uint32_t arrows[] = U"↑→↓←";
        int heading = bearing / 90 + (planet->orbit.seconds > 0 ? 1 : 3) + canvas->turned;
        canvas_symbol(canvas,
                      vec_along(planet->centre, trig_heading(bearing), planet->orbit.distance),
                      arrows[heading % 4], INK_DIM, LAYER_PATH);
    }
}

int field_kind(const Hole *hole, int planet)
{
    return planet + (int)hole->blackhole.x + (int)hole->blackhole.y;
}

static void paint_planet(const Canvas *canvas, const Hole *hole, int index, int clock, bool glow)
{
    const Planet *planet = &hole->planets[index];
    if (planet_moves(planet) && clock == FIELD_NO_CLOCK)
        return;
    if (glow)
        planet_paint_glow(canvas, planet, planet_position(planet, clock));
    else
        planet_paint(canvas, planet, planet_position(planet, clock), field_kind(hole, index));
}

static void paint_disc(const Canvas *canvas, const Hole *hole, Disc disc, int clock, bool glow)
{
    int index = disc.object.index;
    switch (disc.object.kind) {
    case OBJECT_BLACKHOLE:
        if (hole->beacon_count == 0)
            (glow ? blackhole_paint_glow : blackhole_paint)(canvas, disc.centre);
        break;
    case OBJECT_PLANET:
        if (glow && planet_moves(&hole->planets[index]))
            paint_orbit(canvas, &hole->planets[index]);
        paint_planet(canvas, hole, index, clock, glow);
        break;
    case OBJECT_WORMHOLE:
        if (glow)
            mouth_paint_glow(canvas, disc.centre);
        else
            mouth_paint(canvas, disc.centre, index);
        break;
    case OBJECT_BELT:
        if (!glow && disc.end == 0)
            belt_paint(canvas, &hole->belts[index]);
        break;
    case OBJECT_NEBULA:
        if (glow)
            nebula_paint(canvas, &hole->nebulas[index]);
        break;
    case OBJECT_BEACON: /* see field_paint_goals */
    case OBJECT_TEE:    /* the comet marks it */
    case OBJECT_KINDS:
        break;
    }
}

/* The first pass paints the glows, and the second the bodies. Each starts at the first planet and
 * wraps round, so that the black hole is painted last. */
void field_paint_objects(const Canvas *canvas, const Hole *hole, int clock)
{
    for (int i = 0, count = hole_disc_count(hole); i < 2 * count; i++)
        paint_disc(canvas, hole, hole_disc(hole, (i + OBJECT_PLANET) % count), clock, i < count);
}

void field_paint_goals(const Canvas *canvas, const Hole *hole, BeaconSet lit)
{
    for (int i = 0; i < hole->beacon_count; i++)
        beacon_paint(canvas, hole->beacons[i], lit >> i & 1 ? BEACON_LIT : BEACON_DARK);
    if (hole->beacon_count == 0)
        return;
    blackhole_paint_glow(canvas, hole->blackhole);
    if (hole_is_open(hole, lit))
        blackhole_paint(canvas, hole->blackhole);
    else
        blackhole_paint_shut(canvas, hole->blackhole, hole->beacon_count - bit_count(lit));
}

void field_paint_lit(const Canvas *canvas, const Hole *hole, int clock, BeaconSet lit)
{
    field_paint_ground(canvas);
    field_paint_sky(canvas, (uint64_t)field_kind(hole, 0));
    field_paint_objects(canvas, hole, clock);
    field_paint_goals(canvas, hole, lit);
}

void field_paint(const Canvas *canvas, const Hole *hole, int clock)
{
    field_paint_lit(canvas, hole, clock, 0);
}

void field_paint_moving(const Canvas *canvas, const Hole *hole, int clock)
{
    for (int glow = !canvas->surface->saves_bytes; glow >= 0; glow--)
        for (int i = 0; i < hole->planet_count; i++)
            if (planet_moves(&hole->planets[i]))
                paint_planet(canvas, hole, i, clock, glow);
}

void field_outline_moving(const Canvas *canvas, const Hole *hole, int clock)
{
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        if (planet_moves(planet))
            canvas_circle(canvas, planet_position(planet, clock), planet->radius,
                          planet->radius * canvas->scale.x,
                          (Pen){INK_DOTS, LAYER_BODY, STROKE_POINT, 0});
    }
}
