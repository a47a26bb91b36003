#include "draw/thumbnail.h"

#include "draw/climate.h"
#include "draw/comet.h"
#include "draw/field.h"
#include "draw/planet.h"
#include "draw/terrain.h"

#define MARGIN 3.0      /* units round all that is shown */
#define MOST_ZOOM 1.7   /* over the view of the whole field */
#define FULL_SCALE 0.8  /* dots a unit, from which a hole is painted as in play */
#define SMALL_CELLS 200 /* a picture of fewer is simpler still */
#define GOAL_RADIUS 6.4
#define LOST_DOT_STEPS 9

typedef struct {
    Vec low, high;
} Bounds;

static void include(Bounds *bounds, Vec centre, double radius)
{
    bounds->low =
        vec(fmin(bounds->low.x, centre.x - radius), fmin(bounds->low.y, centre.y - radius));
    bounds->high =
        vec(fmax(bounds->high.x, centre.x + radius), fmax(bounds->high.y, centre.y + radius));
}

static Bounds bounds_of(const Hole *hole, const InkedShot *trails, int count)
{
    Bounds bounds = {hole->tee, hole->tee};
    include(&bounds, hole->blackhole, 1.5 * GOAL_RADIUS);
    for (int i = 0; i < hole_disc_count(hole); i++)
        include(&bounds, hole_disc(hole, i).centre, hole_disc(hole, i).radius);
    for (const Planet *planet = hole->planets; planet < hole->planets + hole->planet_count;
         planet++)
        if (planet_moves(planet))
            include(&bounds, planet->centre, planet->orbit.distance + planet->radius);
    for (int i = 0; i < hole->belt_count; i++)
        include(&bounds, belt_point(&hole->belts[i], 0.5), BELT_RADIUS);
    for (int i = 0; i < count; i++) {
        Vec path[FLIGHT_MAX_STEPS];
        Flight flight;
        flight_simulate(&flight, hole, trails[i].from, trails[i].shot, path);
        for (int step = 0; step < flight.steps && flight.outcome != OUTCOME_LOST; step++)
            include(&bounds, path[step], 0);
    }
    return bounds;
}

void thumbnail_crop(Canvas *canvas, Rect area, const Hole *hole, const InkedShot *trails, int count)
{
    Bounds bounds = bounds_of(hole, trails, count);
    Vec size = vec_add(vec_sub(bounds.high, bounds.low), vec(2 * MARGIN, 2 * MARGIN));
    Vec dots = vec(area.columns * CELL_DOT_COLUMNS, area.rows * CELL_DOT_ROWS);
    size = canvas->turned ? vec(size.y, size.x) : size;
    double zoom = fmin(dots.x / (size.x * canvas->scale.x), dots.y / (size.y * canvas->scale.y));
    canvas->area = area;
    canvas->scale = vec_scale(canvas->scale, fmin(zoom, MOST_ZOOM));
    Vec middle =
        vec_along(vec(area.column * CELL_DOT_COLUMNS, area.row * CELL_DOT_ROWS), dots, 0.5);
    Vec off = vec_sub(middle, canvas_to_dots(canvas, vec_lerp(bounds.low, bounds.high, 0.5)));
    canvas->origin = vec_add(canvas->origin, off);
}

static bool is_small(const Canvas *canvas)
{
    return canvas->area.columns * canvas->area.rows < SMALL_CELLS;
}

/* Whether there are round characters, and colour to tell them apart. */
static bool has_discs(const Canvas *canvas)
{
    Look look = canvas->surface->look;
    return glyph_for_symbol(look, U'●') == U'●' && look.colors != COLORS_NONE;
}

/* In a small picture a belt is a dotted line, because its rocks would be wider than the planets. */
static void paint_belt(const Canvas *canvas, const Belt *belt)
{
    if (!is_small(canvas) || !glyph_splits_cells(canvas->surface->look)) {
        belt_paint(canvas, belt);
        return;
    }
    for (int i = 0, parts = 1 + (int)belt_length(belt); i <= parts; i++)
        canvas_point(canvas, belt_point(belt, (double)i / parts),
                     (Pen){INK_BELT, LAYER_RING, STROKE_LINE, 0.35});
}

static void paint_planet(const Canvas *canvas, const Hole *hole, int index, int clock)
{
    const Planet *planet = &hole->planets[index];
    Vec centre = planet_position(planet, clock);
    if (is_small(canvas) && planet->repulsor && !canvas_shows(canvas, 0.7 * planet->radius))
        canvas_symbol(canvas, centre, has_discs(canvas) ? U'●' : '-', INK_REPULSOR, LAYER_BODY);
    else if (has_discs(canvas) ? !canvas_shows(canvas, 1.3 * planet->radius)
                               : is_small(canvas) && !glyph_splits_cells(canvas->surface->look))
        canvas_symbol(canvas, centre, has_discs(canvas) ? U'●' : 'O',
                      climate_texture(canvas->climate, field_kind(hole, index))->ink, LAYER_BODY);
    else
        planet_paint(canvas, planet, centre, field_kind(hole, index));
}

static void paint_glows(const Canvas *canvas, const Hole *hole, int clock)
{
    bool small = is_small(canvas);
    for (int i = 0; i < hole->nebula_count; i++)
        nebula_paint(canvas, &hole->nebulas[i]);
    /* With fewer colours, a glow of a few cells is a blot. */
    if (small && canvas->surface->look.colors != COLORS_DIRECT)
        return;
    for (const Planet *planet = hole->planets; planet < hole->planets + hole->planet_count;
         planet++)
        if (clock != FIELD_NO_CLOCK || !planet_moves(planet))
            light_glow(canvas, planet_position(planet, clock), planet->radius,
                       GLOW_RADII * planet->radius,
                       planet->repulsor ? (Shade){INK_REPULSOR, 0.28}
                                        : (Shade){INK_GLOW, small ? 0.36 : 0.52});
    for (int i = 0; i < hole_disc_count(hole); i++)
        if (hole_disc(hole, i).object.kind == OBJECT_WORMHOLE)
            mouth_paint_glow(canvas, hole_disc(hole, i).centre);
    blackhole_paint_glow(canvas, hole->blackhole);
}

/* Paints the small objects, which one character shows better than a few blocks can. */
static void paint_marks(const Canvas *canvas, const Hole *hole, BeaconSet lit)
{
    for (int i = 0; i < hole_disc_count(hole); i++) {
        Disc disc = hole_disc(hole, i);
        if (disc.object.kind == OBJECT_WORMHOLE)
            canvas_symbol(canvas, disc.centre, U'○', INK_WORMHOLE, LAYER_LABEL);
    }
    beacon_paint_marks(canvas, hole, lit, LAYER_LABEL);
    if (canvas_shows(canvas, SINK_DISTANCE))
        blackhole_paint(canvas, hole->blackhole);
    else
        canvas_symbol(canvas, hole->blackhole, has_discs(canvas) ? U'◉' : 'X', INK_HOLE,
                      LAYER_COMET);
}

void thumbnail_paint(const Canvas *canvas, const Hole *hole, int clock, BeaconSet lit)
{
    surface_ground(canvas->surface, canvas->area, climate_sky(canvas->climate));
    if (!is_small(canvas))
        field_paint_sky(canvas, (uint64_t)field_kind(hole, 0));
    if (canvas->scale.x >= FULL_SCALE) {
        field_paint_objects(canvas, hole, clock);
        field_paint_goals(canvas, hole, lit);
    } else {
        paint_glows(canvas, hole, clock);
        for (int i = 0; i < hole->belt_count; i++)
            paint_belt(canvas, &hole->belts[i]);
        for (int i = 0; i < hole->planet_count; i++)
            if (clock != FIELD_NO_CLOCK || !planet_moves(&hole->planets[i]))
                paint_planet(canvas, hole, i, clock);
        paint_marks(canvas, hole, lit);
    }
    canvas_symbol(canvas, hole->tee, U'•', INK_COMET, LAYER_LABEL);
}

void thumbnail_paint_moving(const Canvas *canvas, const Hole *hole, int clock)
{
    if (canvas->scale.x >= FULL_SCALE) {
        field_paint_moving(canvas, hole, clock);
        return;
    }
    for (int i = 0; i < hole->planet_count; i++)
        if (planet_moves(&hole->planets[i]))
            paint_planet(canvas, hole, i, clock);
}

void thumbnail_paint_trail(const Canvas *canvas, const Hole *hole, InkedShot trail)
{
    Vec path[FLIGHT_MAX_STEPS];
    Flight flight;
    flight_simulate(&flight, hole, trail.from, trail.shot, path);
    if (flight.outcome == OUTCOME_LOST) {
        for (int step = 0; step < flight.steps; step += LOST_DOT_STEPS)
            canvas_point(canvas, path[step], (Pen){INK_REPULSOR, LAYER_RING, STROKE_SPECK, 0.45});
        return;
    }
    bool sunk = flight.outcome == OUTCOME_SUNK;
    Pen pen = {trail.ink, LAYER_PATH, STROKE_LINE, sunk ? -0.08 : 0.25};
    /* A close pass shares its cells with the planet, whose colour can show behind the dots. */
    if (sunk && is_small(canvas) && canvas->surface->look.colors == COLORS_DIRECT)
        pen.layer = LAYER_TRAIL;
    comet_paint_path(canvas, path, flight.steps, pen);
}
