/* State in, cells out. */
#include "lib/unit.h"

#include "draw/field.h"
#include "draw/text.h"

#define BUSY                                                                                       \
    "tee 50 145\nblackhole 50 15\nplanet 30 110 11\nrepulsor 75 100 8\n"                           \
    "planet 50 55 6 orbit 18 6 0\nwormhole 85 140 10 30\n"

static Surface make(int columns, int rows, Glyphs glyphs, Colors colors)
{
    Surface surface = {.look = {glyphs, colors}, .aspect = 1};
    surface_resize(&surface, columns, rows);
    return surface;
}

static const Cell *cell_at(const Surface *surface, int column, int row)
{
    return &surface->cells[row * surface->columns + column];
}

static void count_change(void *count, int column, int row, const Cell *cell)
{
    (void)column, (void)row, (void)cell;
    ++*(int *)count;
}

static int changes(Surface *surface)
{
    int count = 0;
    surface_changes(surface, count_change, &count);
    return count;
}

START_TEST(the_field_turns_where_that_makes_it_larger)
{
    Surface surface = make(80, 60, GLYPHS_BRAILLE, COLORS_256);
    Canvas wide = canvas_fit(&surface, (Rect){0, 1, 71, 22}, VIEW_AUTO);
    ck_assert(wide.turned && wide.area.columns == 71 && wide.area.rows == 22);
    ck_assert_int_lt(canvas_cell(&wide, vec(50, 145)).column, 10);
    ck_assert(!canvas_fit(&surface, (Rect){0, 0, 40, 60}, VIEW_AUTO).turned);
    ck_assert_int_eq(canvas_fit(&surface, (Rect){0, 1, 71, 22}, VIEW_UPRIGHT).area.columns, 28);
    surface_free(&surface);
}
END_TEST

START_TEST(the_field_fits_any_room_and_is_not_stretched)
{
    Surface surface = make(1, 1, GLYPHS_BRAILLE, COLORS_256);
    for (int i = 0; i < 6000; i++) {
        Rect room = {3, 2, 1 + i * 7 % 500, 1 + i * 13 % 199};
        surface.aspect = 0.85 + i % 5 * 0.1;
        Canvas canvas = canvas_fit(&surface, room, (ViewTurn)(i % 3));
        for (int corner = 0; corner < 4; corner++) {
            Vec point = vec(corner % 2 ? FIELD_WIDTH : 0, corner < 2 ? FIELD_HEIGHT : 0);
            Rect at = canvas_cell(&canvas, point);
            ck_assert(rect_holds(canvas.area, at.column, at.row) &&
                      rect_holds(room, at.column, at.row));
            ck_assert(
                vec_within(canvas_from_dots(&canvas, canvas_to_dots(&canvas, point)), point, 1e-6));
        }
        ck_assert_double_eq_tol(canvas.scale.y * surface.aspect, canvas.scale.x, 1e-9);
    }
    surface_free(&surface);
}
END_TEST

START_TEST(the_comet_and_the_dots_own_their_cells)
{
    Surface surface = make(80, 24, (Glyphs)_i, COLORS_256);
    Canvas canvas = canvas_fit(&surface, surface_rect(&surface), VIEW_AUTO);
    Hole hole = unit_hole(BUSY);
    Preview preview;
    flight_preview(&preview, &hole, lie_tee(&hole), (Shot){3550, 100, 0}, PREVIEW_STEPS);
    field_paint_dots(&canvas, &preview, INK_DOTS, LAYER_DOTS);
    field_paint_comet(&canvas, hole.tee, INK_COMET);
    field_paint_still(&canvas, &hole);
    field_paint_moving(&canvas, &hole, 0, true);
    ck_assert_int_eq(preview.count, 18);
    for (int i = 1; i < preview.count; i++) {
        Rect at = canvas_cell(&canvas, preview.dots[i]);
        const Cell *cell = cell_at(&surface, at.column, at.row);
        ck_assert(cell->ink == INK_DOTS && cell->code != ' ');
    }
    Rect tee = canvas_cell(&canvas, hole.tee);
    ck_assert_int_eq(cell_at(&surface, tee.column, tee.row)->ink, INK_COMET);
    surface_free(&surface);
}
END_TEST

START_TEST(a_repulsor_differs_from_a_planet_without_colour)
{
    int marks[2] = {0};
    for (int repulsor = 0; repulsor < 2; repulsor++) {
        Surface surface = make(80, 24, (Glyphs)_i, COLORS_NONE);
        Canvas canvas = canvas_fit(&surface, surface_rect(&surface), VIEW_AUTO);
        Hole hole = {{50, 150}, {50, 10}, 1, 0, .planets = {{{50, 80}, 12, .repulsor = repulsor}}};
        field_paint_bodies(&canvas, &hole);
        Rect inside = canvas_around(&canvas, vec(50, 80), 5);
        for (int row = inside.row; row < inside.row + inside.rows; row++)
            for (int column = inside.column; column < inside.column + inside.columns; column++)
                marks[repulsor] += cell_at(&surface, column, row)->code != ' ';
        surface_free(&surface);
    }
    ck_assert_int_gt(marks[0], 2L * marks[1]);
    ck_assert_int_gt(marks[1], 0);
}
END_TEST

START_TEST(a_frame_touches_only_what_moved)
{
    Surface surface = make(500, 200, GLYPHS_BRAILLE, COLORS_256);
    Canvas canvas = canvas_fit(&surface, surface_rect(&surface), VIEW_AUTO);
    Hole hole = unit_hole(BUSY);
    field_paint_still(&canvas, &hole);
    surface_freeze(&surface);
    ck_assert_int_gt(changes(&surface), 1000);
    for (int frame = 0; frame < 4; frame++) {
        surface_rewind(&surface);
        canvas_symbol(&canvas, vec(30, frame < 2 ? 110 : 100), '@', INK_COMET, LAYER_COMET);
        ck_assert_int_le(surface.touched_count, 2);
        ck_assert_int_eq(changes(&surface), ((int[]){1, 0, 2, 0})[frame]);
    }
    surface_free(&surface);
}
END_TEST

START_TEST(text_is_shown_and_never_obeyed)
{
    static const struct {
        const char *text;
        Glyphs glyphs;
        uint32_t cells[6];
    } cases[] = {
        {"a\033[2J", GLYPHS_BRAILLE, U"a?[2J "},
        {"\xc2\x9b\xff\a", GLYPHS_BRAILLE, U"???   "},
        {"too long", GLYPHS_BRAILLE, U"too l…"},
        {"just 6", GLYPHS_BRAILLE, U"just 6"},
        {"星a", GLYPHS_BRAILLE, {U'星', CELL_COVERED, 'a', ' ', ' ', ' '}},
        {"abcde星", GLYPHS_BRAILLE, U"abcde…"},
        {"星é★", GLYPHS_ASCII, U"???*  "},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Surface surface = make(6, 1, cases[i].glyphs, COLORS_256);
        Writer writer = text_line(&surface, surface_rect(&surface), 0);
        text_write(&writer, INK_TEXT, cases[i].text);
        for (int column = 0; column < 6; column++)
            ck_assert_msg(cell_at(&surface, column, 0)->code == cases[i].cells[column], "%d at %d",
                          i, column);
        surface_free(&surface);
    }
}
END_TEST

START_TEST(every_ink_shows_on_every_paper)
{
    for (Colors colors = COLORS_256; colors <= COLORS_8; colors++) {
        for (Ink ink = INK_TEXT; ink < INK_COUNT; ink++) {
            Tone tone = palette_tone(colors, ink, INK_SPACE);
            ck_assert_int_ne(tone.foreground, tone.background);
            ck_assert_int_lt(tone.foreground, colors == COLORS_256  ? 256
                                              : colors == COLORS_16 ? 16
                                                                    : 8);
            /* The first 16 are the theme's. */
            ck_assert(colors != COLORS_256 || (tone.foreground >= 16 && tone.background >= 16));
            tone = palette_tone(colors, ink, INK_BAR);
            ck_assert(ink > INK_INFO || tone.foreground != tone.background);
        }
    }
    ck_assert(palette_tone(COLORS_NONE, INK_TEXT, INK_BAR).reverse);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, the_field_turns_where_that_makes_it_larger);
    tcase_add_test(tests, the_field_fits_any_room_and_is_not_stretched);
    tcase_add_loop_test(tests, the_comet_and_the_dots_own_their_cells, GLYPHS_BRAILLE,
                        GLYPHS_ASCII + 1);
    tcase_add_loop_test(tests, a_repulsor_differs_from_a_planet_without_colour, GLYPHS_BRAILLE,
                        GLYPHS_ASCII + 1);
    tcase_add_test(tests, a_frame_touches_only_what_moved);
    tcase_add_test(tests, text_is_shown_and_never_obeyed);
    tcase_add_test(tests, every_ink_shows_on_every_paper);
}
