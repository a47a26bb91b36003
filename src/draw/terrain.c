#include "draw/terrain.h"

#include "core/rng.h"
#include "core/trig.h"

#define ROCK_GAP 3.4
#define PUFFS 7

static Shade shade_rock(const void *data, Vec point, Vec at)
{
    (void)point;
    return (Shade){INK_BELT, *(const double *)data - 0.2 * (at.x + at.y)};
}

/* Rocks of many sizes and shades that touch, so that no gap seems to be a way through. */
void belt_paint(const Canvas *canvas, const Belt *belt)
{
    Rng rng = rng_stream(hash_real(HASH_START, round(belt_length(belt))), 0);
    double least = fmax(BELT_RADIUS, 1.15 / canvas->scale.x);
    bool shapes = canvas_shows(canvas, 3 * BELT_RADIUS);
    int rocks = 1 + (int)(belt_length(belt) / (shapes ? fmax(ROCK_GAP, least) / 1.5 : 1));
    for (int i = 0; i <= rocks; i++) {
        Vec at = belt_point(belt, (double)i / rocks);
        double level = rng_real(&rng, 0.45, 0.8);
        double radius = least * rng_real(&rng, 0.95, 1.4);
        if (shapes)
            light_shape(canvas,
                        &(Shape){at, radius, shade_rock, &level, LAYER_BODY, NULL, INK_BELT});
        else
            canvas_symbol(canvas, at, '%', INK_BELT, LAYER_BODY);
    }
}

/* Puffs of light, with a grain of dots that shows its true extent on any terminal. */
void nebula_paint(const Canvas *canvas, const Nebula *nebula)
{
    Rng rng = rng_stream(hash_real(HASH_START, nebula->radius), 0);
    double radius = nebula->radius;
    light_glow(canvas, nebula->centre, 0.85 * radius, 1.15 * radius, (Shade){INK_NEBULA, 0.27});
    for (int i = 0; i < PUFFS; i++) {
        Vec heading = trig_heading(360.0 * i / PUFFS);
        light_glow(canvas, vec_along(nebula->centre, heading, rng_real(&rng, 0.1, 0.6) * radius), 0,
                   0.5 * radius, (Shade){INK_NEBULA, 0.25});
    }
    Rect cells = canvas_around(canvas, nebula->centre, radius);
    for (int row = cells.row; row < cells.row + cells.rows; row++) {
        for (int column = cells.column; column < cells.column + cells.columns; column++) {
            Vec at = canvas_from_cell(canvas, column, row);
            if (vec_within(at, nebula->centre, radius) && (row + column) % 2 == 0)
                canvas_symbol(canvas, at, '~', INK_NEBULA, LAYER_RING);
        }
    }
}

void beacon_paint(const Canvas *canvas, Vec centre, bool lit)
{
    if (lit)
        light_glow(canvas, centre, 0, 1.6 * BEACON_RADIUS, (Shade){INK_HOLE, 0.4});
    else
        light_glow(canvas, centre, BEACON_RADIUS / 2, 1.7 * BEACON_RADIUS, (Shade){INK_GOLD, 0.25});
    if (!lit)
        canvas_circle(canvas, centre, BEACON_RADIUS, 1,
                      (Pen){INK_GOLD, LAYER_BODY, STROKE_LINE, 0});
    canvas_symbol(canvas, centre, lit ? '+' : U'◆', lit ? INK_HOLE : INK_GOLD, LAYER_LABEL);
}
