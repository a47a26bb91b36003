/* Small pictures of holes. */
#include "lib/unit.h"

#include "draw/comet.h"
#include "draw/thumbnail.h"

static const Look looks[] = {{GLYPHS_BRAILLE, .colors = COLORS_DIRECT},
                             {GLYPHS_BRAILLE, .colors = COLORS_256},
                             {GLYPHS_BLOCKS, COLORS_16, .own_palette = true},
                             {GLYPHS_ASCII, .colors = COLORS_NONE}};

static void assert_shown(const Canvas *canvas, Vec point)
{
    Rect cell = canvas_cell(canvas, point);
    ck_assert(rect_holds(canvas->area, cell.column, cell.row));
}

START_TEST(a_picture_holds_its_hole_and_its_trail_and_stays_in_its_area)
{
    Rng rng = rng_stream(1, 0);
    Surface surface = {.look = looks[_i], .aspect = 1};
    surface_resize(&surface, 70, 30);
    for (int try = 0; try < 30; try++) {
        Hole hole = unit_hole("tee 50 140\nblackhole 40 30\nplanet 60 80 10\n");
        unit_add_terrain(&hole, &rng);
        InkedShot trail = {lie_tee(&hole), {rng_int(&rng, 0, 3599), 40, 0}, INK_TRAIL};
        Rect area = {3, 2, rng_int(&rng, THUMBNAIL_LEAST_COLUMNS, 60),
                     rng_int(&rng, THUMBNAIL_LEAST_ROWS, 25)};
        Vec path[FLIGHT_MAX_STEPS];
        Flight flight;
        flight_simulate(&flight, &hole, trail.from, trail.shot, path);
        surface_clear(&surface);
        Cell blank = surface.cells[0];
        Canvas canvas = canvas_fit(&surface, area, try % 2 ? VIEW_TURNED : VIEW_UPRIGHT);
        thumbnail_crop(&canvas, area, &hole, &trail, 1);
        thumbnail_paint(&canvas, &hole, 0, 0);
        comet_paint_wake(&canvas, path, flight.steps, (Shade){INK_GOLD, 0.2});
        thumbnail_paint_trail(&canvas, &hole, trail);

        for (int i = 0; i < hole_disc_count(&hole); i++)
            assert_shown(&canvas, hole_disc(&hole, i).centre);
        for (int step = 0; step < flight.steps && flight.outcome != OUTCOME_LOST; step += 20)
            assert_shown(&canvas, path[step]);
        int strays = 0;
        for (int i = 0; i < surface.columns * surface.rows; i++)
            strays += !rect_holds(area, i % surface.columns, i / surface.columns) &&
                      (surface.cells[i].code != ' ' ||
                       light_brightness(surface.cells[i].paper) != light_brightness(blank.paper));
        ck_assert_int_eq(strays, 0);
    }
    surface_free(&surface);
}

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_picture_holds_its_hole_and_its_trail_and_stays_in_its_area, 0,
                        COUNT(looks));
}
