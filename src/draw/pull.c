#include "draw/pull.h"

#include "core/flight.h"
#include "core/motion.h"
#include "core/trig.h"

/* Accelerations, in units a second squared. The number of arrows doubles at MIDDLING, and again at
 * STRONG. */
#define FAINTEST 1.5
#define MIDDLING 5.0
#define STRONG 15.0
#define BRIGHTEST 60.0

#define BODY_MARGIN 3.0    /* round a body */
#define ROWS_PER_STRIDE 48 /* of the field; beyond it the arrows spread out */

/* How much of the whole `pull` at a point is the repulsors' doing. */
static double pushed_part(const Hole *hole, const Vec *planets, Vec at, Vec pull)
{
    Vec push = {0, 0};
    for (int i = 0; i < hole->planet_count; i++) {
        Vec to = vec_sub(planets[i], at);
        if (hole->planets[i].repulsor)
            MOTION_PULL(double, sqrt, MOTION_DIVIDE, push.x, push.y, to.x, to.y,
                        planet_mass(&hole->planets[i]));
    }
    return vec_dot(push, pull) / vec_dot(pull, pull);
}

static bool is_clear(const Hole *hole, const Vec *planets, Vec at)
{
    for (int i = 0; i < hole->planet_count; i++)
        if (vec_within(at, planets[i], hole->planets[i].radius + BODY_MARGIN))
            return false;
    return !vec_within(at, hole->blackhole, SINK_DISTANCE + BODY_MARGIN) &&
           !hole_beacons_at(hole, at);
}

/* Without colour all are dim, or the bodies would be lost among them. */
static Light arrow_ink(Look look, Vec pull, bool push)
{
    double strength = fmin(log(vec_length(pull) / FAINTEST) / log(BRIGHTEST / FAINTEST), 1);
    return look.colors == COLORS_NONE ? palette_ink(INK_FAINT)
           : push                     ? palette_light(INK_REPULSOR, 0.42 + 0.4 * strength)
                                      : palette_light(INK_GHOST, 0.28 + 0.58 * strength);
}

/* Where there are no double arrows, a push is two single ones. */
static void put_arrow(const Canvas *canvas, int column, int row, Vec pull, bool push)
{
    Look look = canvas->surface->look;
    bool twice = push && (glyph_set(look)->points || look.narrow);
    int way = ((int)(trig_bearing(pull) / 45 + 0.5) + 2 * canvas->turned) % 8;
    uint32_t code = glyph_for_symbol(look, (push && !twice ? U"⇑⇗⇒⇘⇓⇙⇐⇖" : U"↑↗→↘↓↙←↖")[way]);
    for (int i = 0; i <= twice; i++) {
        Cell *cell = surface_claim(canvas->surface, column + i, row, LAYER_RING);
        if (cell) {
            cell->code = code;
            cell->ink = arrow_ink(look, pull, push);
        }
    }
}

/* The weakest pull that has an arrow at this place of the lattice. */
static double least_shown(int x, int y)
{
    return y % 2 ? STRONG : (x + y) % 4 ? MIDDLING : FAINTEST;
}

void pull_paint(const Canvas *canvas, const Hole *hole, int clock)
{
    Rect area = canvas->area; /* whose edge may be a frame */
    int stride = 1 + int_min(area.rows, area.columns / 2) / ROWS_PER_STRIDE;
    Vec planets[HOLE_MAX_PLANETS];
    for (int i = 0; i < hole->planet_count; i++)
        planets[i] = planet_position(&hole->planets[i], clock);
    for (int y = 0; y * stride + 2 < area.rows; y++) {
        for (int x = y % 2; 2 * x * stride + 3 < area.columns; x += 2) {
            int column = area.column + 2 * x * stride + 1;
            int row = area.row + y * stride + 1;
            Vec at = canvas_from_cell(canvas, column, row);
            if (!is_clear(hole, planets, at))
                continue;
            Vec pull = flight_acceleration(hole, planets, at);
            if (vec_length(pull) >= least_shown(x, y))
                put_arrow(canvas, column, row, pull, pushed_part(hole, planets, at, pull) > 0.5);
        }
    }
}
