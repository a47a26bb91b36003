/* The pull's arrows, and the forecast at the end of the dots. */
#include "lib/unit.h"

#include "draw/comet.h"
#include "draw/pull.h"

static const Look looks[] = {{GLYPHS_BRAILLE, .colors = COLORS_DIRECT},
                             {GLYPHS_BRAILLE, .colors = COLORS_NONE},
                             {GLYPHS_BRAILLE, COLORS_256, .narrow = true},
                             {GLYPHS_BLOCKS, COLORS_8, .own_palette = true},
                             {GLYPHS_ASCII, .colors = COLORS_NONE}};

static Canvas canvas_with(Surface *surface, Look look, ViewTurn turn)
{
    *surface = (Surface){.look = look, .aspect = 1};
    surface_resize(surface, 100, 50);
    return canvas_fit(surface, surface_rect(surface), turn);
}

/* The cells near a point that have this character, or any with 0. */
static int count(const Canvas *canvas, Vec centre, double radius, uint32_t code)
{
    Rect near = canvas_around(canvas, centre, radius);
    int found = 0;
    for (int i = 0; i < near.columns * near.rows; i++) {
        const Cell *cell = surface_cell(canvas->surface, near.column + i % near.columns,
                                        near.row + i / near.columns);
        found +=
            code ? cell->code == glyph_for_symbol(canvas->surface->look, code) : cell->code != ' ';
    }
    return found;
}

START_TEST(arrows_point_the_way_and_thin_out)
{
    Surface surface;
    bool turned = _i % 2;
    Canvas canvas = canvas_with(&surface, looks[_i / 2], turned ? VIEW_TURNED : VIEW_UPRIGHT);
    Hole hole = unit_hole("tee 50 150\nblackhole 50 5\nplanet 50 40 10\n");
    pull_paint(&canvas, &hole, 0);
    int near = count(&canvas, vec(50, 68), 8, turned ? U'→' : U'↑');
    int far = count(&canvas, vec(50, 130), 8, turned ? U'→' : U'↑');
    ck_assert(far > 0 && near >= 2 * far);
    ck_assert_int_eq(count(&canvas, vec(50, 40), 6, 0), 0);
    surface_free(&surface);
}
END_TEST

START_TEST(a_push_is_double)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i], VIEW_UPRIGHT);
    Hole hole = unit_hole("tee 50 150\nblackhole 50 5\nplanet 50 40 10\n");
    pull_paint(&canvas, &hole, 0);
    int pulls = count(&canvas, vec(50, 68), 8, U'↑');
    surface_clear(&surface);
    hole.planets[0].repulsor = true;
    pull_paint(&canvas, &hole, 0);
    ck_assert_int_gt(pulls, 0);
    if (_i < 2)
        ck_assert(count(&canvas, vec(50, 68), 8, U'⇓') > 0 &&
                  !count(&canvas, vec(50, 68), 8, U'↓'));
    else
        ck_assert(2 * count(&canvas, vec(50, 68), 8, U'↓') > 3 * pulls);
    surface_free(&surface);
}
END_TEST

START_TEST(an_outline_is_where_the_body_will_be_when_the_comet_gets_there)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i], VIEW_AUTO);
    Hole hole = unit_hole("tee 50 150\nblackhole 50 5\nplanet 50 60 5 orbit 30 3 0\n");
    Preview preview;
    flight_preview(&preview, &hole, lie_tee(&hole), (Shot){0, 50, 40}, PREVIEW_STEPS);
    comet_paint_forecast(&canvas, &preview, 0);
    /* It lands on that body, long after the dots have ended. */
    Flight flight;
    flight_simulate(&flight, &hole, lie_tee(&hole), preview.shot, NULL);
    ck_assert(flight.planet == 0 && flight.steps > 3 * PREVIEW_STEPS / 2);
    int outline = count(&canvas, flight.planets[0], 6, 0);
    ck_assert(outline > 4 && outline == count(&canvas, vec(50, 80), FIELD_HEIGHT, 0));
    surface_free(&surface);
}
END_TEST

START_TEST(only_a_dark_beacon_on_the_dots_is_marked)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i], VIEW_AUTO);
    Hole hole = {
        {50, 150}, {50, 5}, .beacon_count = 3, .beacons = {{50, 135}, {50, 110}, {50, 60}}};
    Preview preview;
    flight_preview(&preview, &hole, lie_tee(&hole), (Shot){0, 90, 0}, PREVIEW_STEPS);
    comet_paint_forecast(&canvas, &preview, 1);
    for (int i = 0; i < hole.beacon_count; i++)
        ck_assert_int_eq(count(&canvas, hole.beacons[i], 1, '+'), i == 1);
    surface_free(&surface);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, arrows_point_the_way_and_thin_out, 0, 2 * COUNT(looks));
    tcase_add_loop_test(tests, a_push_is_double, 0, COUNT(looks));
    tcase_add_loop_test(tests, an_outline_is_where_the_body_will_be_when_the_comet_gets_there, 0,
                        COUNT(looks));
    tcase_add_loop_test(tests, only_a_dark_beacon_on_the_dots_is_marked, 0, COUNT(looks));
}
