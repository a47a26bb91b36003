/* State in, cells out. */
#include <string.h>

#include "lib/unit.h"

#include "draw/comet.h"
#include "draw/field.h"
#include "draw/fit.h"
#include "draw/planet.h"
#include "draw/terrain.h"
#include "draw/text.h"

#define BUSY                                                                                       \
    "tee 50 145\nblackhole 50 15\nplanet 30 110 11\nrepulsor 75 100 8\n"                           \
    "planet 50 55 6 orbit 18 6 0\nwormhole 85 140 10 30\n"

#define FIRST_COARSE_LOOK 6

static const Look looks[] = {{GLYPHS_BRAILLE, .colors = COLORS_DIRECT},
                             {GLYPHS_BRAILLE, .colors = COLORS_256},
                             {GLYPHS_BRAILLE, .colors = COLORS_16},
                             {GLYPHS_BRAILLE, .colors = COLORS_8},
                             {GLYPHS_BRAILLE, .colors = COLORS_NONE},
                             {GLYPHS_BRAILLE, COLORS_256, .narrow = true},
                             {GLYPHS_BLOCKS, COLORS_8, .own_palette = true},
                             {GLYPHS_BLOCKS, COLORS_8, .no_halves = true, .own_palette = true},
                             {GLYPHS_ASCII, .colors = COLORS_256},
                             {GLYPHS_ASCII, .colors = COLORS_NONE}};

static Surface make(int columns, int rows, Glyphs glyphs, Colors colors)
{
    Surface surface = {.look = {glyphs, .colors = colors}, .aspect = 1};
    surface_resize(&surface, columns, rows);
    return surface;
}

static const Cell *cell_of(const Canvas *canvas, Vec point)
{
    Rect at = canvas_cell(canvas, point);
    return surface_cell(canvas->surface, at.column, at.row);
}

static Canvas canvas_with(Surface *surface, Look look)
{
    *surface = make(80, 24, look.glyphs, look.colors);
    surface->look = look;
    return canvas_fit(surface, surface_rect(surface), VIEW_AUTO);
}

/* Whether anything of a cell's character can be seen. */
static bool shows(const Surface *surface, const Cell *cell)
{
    Tone tone = palette_tone(surface->look, cell->ink, cell->paper);
    return cell->code != ' ' &&
           (tone.foreground < 0 || tone.bold || tone.foreground != tone.background);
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

START_TEST(the_comet_the_aim_and_the_letters_show_at_every_level)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i]);
    Hole hole = unit_hole(BUSY);
    Preview preview;
    for (int angle = 0; angle < SHOT_TURN; angle += 70) {
        flight_preview(&preview, &hole, lie_tee(&hole), (Shot){angle, 100, 0}, PREVIEW_STEPS);
        field_paint(&canvas, &hole, 0);
        comet_paint_aim(&canvas, &preview, false, 0);
        comet_paint(&canvas, hole.tee, INK_TRAIL);
        const Cell *comet = cell_of(&canvas, hole.tee);
        ck_assert(comet->ink.ink == INK_COMET && shows(&surface, comet));
        ck_assert_int_eq(cell_of(&canvas, hole.wormholes[0].mouth[0])->code, 'A');
        const Cell *end = cell_of(&canvas, preview.dots[preview.count - 1]);
        ck_assert(preview.flight.outcome == OUTCOME_LOST ||
                  (end->layer >= LAYER_DOTS && shows(&surface, end)));
    }
    surface_free(&surface);
}
END_TEST

START_TEST(an_aim_into_the_ground_shows_its_direction_and_the_rock)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i]);
    Hole hole = unit_hole("tee 50 100\nblackhole 50 20\nbelt 30 80 70 80\n");
    Lie lie = lie_after(&hole, lie_tee(&hole), (Shot){0, 60, 0});
    Preview preview;
    flight_preview(&preview, &hole, lie, (Shot){0, 60, 0}, PREVIEW_STEPS);
    ck_assert_int_eq(preview.count, 0);
    comet_paint_aim(&canvas, &preview, true, 0);
    const Cell *rock = cell_of(&canvas, vec(45, 80));
    ck_assert(rock->ink.ink == INK_BAD || rock->paper.ink == INK_BAD);
    int crosses = 0;
    for (int up = 0; lie.position.y - up > 40; up++)
        crosses += cell_of(&canvas, vec_sub(lie.position, vec(0, up)))->code == 'x';
    ck_assert_int_gt(crosses, 0);
    surface_free(&surface);
}
END_TEST

START_TEST(the_dots_end_in_a_mark_for_each_ending)
{
    static const struct {
        Shot shot;
        Vec at;
        uint32_t mark;
    } cases[] = {{{0, 100, 0}, {50, 70}, U'★'},
                 {{2700, 100, 0}, {28.4, 100}, U'○'},
                 {{900, 100, 0}, {100, 98}, 'X'}};
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[0]);
    Hole hole = unit_hole("tee 50 100\nblackhole 50 70\nplanet 22 100 5\n");
    Preview preview;
    flight_preview(&preview, &hole, lie_tee(&hole), cases[_i].shot, PREVIEW_EASY_STEPS);
    comet_paint_aim(&canvas, &preview, false, 0);
    int marks = 0;
    Rect near = canvas_around(&canvas, cases[_i].at, 5);
    for (int i = 0; i < near.columns * near.rows; i++)
        marks += surface_cell(&surface, near.column + i % near.columns, near.row + i / near.columns)
                     ->code == cases[_i].mark;
    ck_assert_int_eq(marks, 1);
    surface_free(&surface);
}
END_TEST

START_TEST(the_comet_stands_out_on_every_planet)
{
    for (int kind = 0; kind < 20; kind++) {
        Surface surface;
        Canvas canvas = canvas_with(&surface, looks[_i]);
        planet_paint(&canvas, &(Planet){.radius = 25}, vec(50, 80), kind);
        comet_paint(&canvas, vec(38, 92), INK_TRAIL); /* at noon */
        const Cell *cell = cell_of(&canvas, vec(38, 92));
        ck_assert_int_gt(light_brightness(cell->ink),
                         2L * light_brightness(palette_shown(surface.look, cell->paper)));
        surface_free(&surface);
    }
}
END_TEST

START_TEST(a_planet_looks_the_same_in_orbit)
{
    Surface surfaces[2];
    Hole hole = unit_hole("tee 50 150\nblackhole 50 10\nplanet 50 100 9 orbit 20 6 0\n");
    Hole still = unit_hole("tee 50 150\nblackhole 50 10\nplanet 50 80 9\n");
    Canvas moving = canvas_with(&surfaces[0], looks[_i]);
    Canvas standing = canvas_with(&surfaces[1], looks[_i]);
    field_paint_moving(&moving, &hole, 0);
    field_paint_objects(&standing, &still, 0);
    for (int x = 41; x < 60; x++) {
        Vec at = {x, 80};
        ck_assert_int_eq(cell_of(&moving, at)->code, cell_of(&standing, at)->code);
        ck_assert_mem_eq(&cell_of(&moving, at)->paper, &cell_of(&standing, at)->paper,
                         sizeof(Light));
    }
    surface_free(&surfaces[0]);
    surface_free(&surfaces[1]);
}
END_TEST

START_TEST(a_repulsor_differs_from_a_planet_without_colour)
{
    int marks[2] = {0};
    for (int repulsor = 0; repulsor < 2; repulsor++) {
        Surface surface;
        Canvas canvas = canvas_with(&surface, (Look){(Glyphs)_i, .colors = COLORS_NONE});
        planet_paint(&canvas, &(Planet){.radius = 14, .repulsor = repulsor}, vec(50, 80), 0);
        for (int y = 78; y <= 82; y += 2)
            marks[repulsor] += cell_of(&canvas, vec(43.5, y))->code != ' ';
        surface_free(&surface);
    }
    ck_assert(marks[0] == 3 && marks[1] == 0);
}
END_TEST

START_TEST(an_edge_is_fitted_to_the_eighth)
{
    Light body = palette_light(INK_ICE, 0.8);
    body.solid = true;
    for (int eighths = 1; eighths < FIT_SIDE; eighths++) {
        Samples rising;
        Samples leftward;
        Cell cell = {0};
        for (int i = 0; i < FIT_SIDE * FIT_SIDE; i++)
            rising.at[FIT_SIDE - 1 - i / FIT_SIDE][i % FIT_SIDE] =
                leftward.at[i % FIT_SIDE][i / FIT_SIDE] =
                    i / FIT_SIDE < eighths ? body : palette_ink(INK_SPACE);
        fit_cell(looks[0], &rising, 0, 0, &cell);
        ck_assert(cell.code == U'▁' + (uint32_t)eighths - 1 && cell.ink.ink == INK_ICE &&
                  cell.paper.ink == INK_SPACE);
        fit_cell(looks[0], &leftward, 0, 0, &cell);
        ck_assert_int_eq(cell.code, U'▏' - (uint32_t)eighths + 1);
        fit_read(&cell, &rising);
        ck_assert_mem_eq(&rising, &leftward, sizeof rising);
    }
}
END_TEST

START_TEST(a_picture_keeps_to_what_its_terminal_has)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i]);
    Hole hole =
        unit_hole(BUSY "belt 5 135 35 150 4\nnebula 80 30 14\nbeacon 90 70\nbeacon 55 125\n");
    field_paint_lit(&canvas, &hole, 0, 1);
    banner_paint(&surface, 0, 0, "ACE", false, INK_GOLD);
    for (int i = 0; i < surface.columns * surface.rows; i++) {
        const Cell *cell = &surface.cells[i];
        Tone tone = palette_tone(surface.look, cell->ink, cell->paper);
        bool block = cell->code >= U'▀' && cell->code <= U'▟' && cell->code != U'█' &&
                     cell->code != U'░' && cell->code != U'▒';
        ck_assert(!block || glyph_has_block(surface.look, cell->code));
        ck_assert(surface.look.glyphs != GLYPHS_ASCII || (cell->code < 0x80 && cell->code != '?'));
        ck_assert(cell->code == U'█' || palette_is_paper(surface.look, cell->paper));
        /* The first 16 are the theme's. */
        ck_assert(!palette_has_tints(surface.look) ||
                  (tone.foreground >= 16 && tone.background >= 16));
        ck_assert(surface.look.colors == COLORS_DIRECT || tone.background < 256);
    }
    surface_free(&surface);
}
END_TEST

START_TEST(words_find_room_off_the_bodies)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i]);
    Hole hole = unit_hole(BUSY);
    field_paint(&canvas, &hole, 0);
    Rect room = canvas_cell(&canvas, hole.planets[0].centre);
    room.columns = 20;
    ck_assert(surface_find_room(&surface, canvas.area, &room));
    for (int i = 0; i < room.columns; i++)
        ck_assert_int_lt(surface_cell(&surface, room.column + i, room.row)->layer, LAYER_BODY);
    room.rows = 20;
    room.columns = 60;
    ck_assert(!surface_find_room(&surface, canvas.area, &room));
    surface_free(&surface);
}
END_TEST

START_TEST(a_frame_touches_only_what_moved)
{
    Surface surface = make(500, 200, GLYPHS_BRAILLE, COLORS_256);
    Canvas canvas = canvas_fit(&surface, surface_rect(&surface), VIEW_AUTO);
    Hole hole = unit_hole(BUSY);
    field_paint(&canvas, &hole, 0);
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
            ck_assert_msg(surface_cell(&surface, column, 0)->code == cases[i].cells[column],
                          "%d at %d", i, column);
        surface_free(&surface);
    }
}
END_TEST

START_TEST(every_ink_shows_on_every_paper)
{
    Surface surface = {.look = looks[_i]};
    for (Ink ink = INK_TEXT; ink < INK_COUNT; ink++)
        for (Ink paper = INK_SPACE; paper <= (ink > INK_INFO ? INK_PANEL : INK_BAR); paper++)
            ck_assert_msg(
                shows(&surface, &(Cell){'x', .ink = palette_ink(ink), .paper = palette_ink(paper)}),
                "%d on %d", ink, paper);
    ck_assert(palette_tone(surface.look, palette_ink(INK_TEXT), palette_ink(INK_BAR)).reverse ==
              (surface.look.colors == COLORS_NONE));
}
END_TEST

/* Whether cells with no body in them lead from one point to the other. */
static bool has_way(const Canvas *canvas, Vec from, Vec to)
{
    static Rect queue[4 * 110 * 34];
    int count = 1;
    queue[0] = canvas_cell(canvas, from);
    for (int i = 0; i < count; i++) {
        Rect at = queue[i];
        if (!rect_holds(canvas->area, at.column, at.row) ||
            surface_cell(canvas->surface, at.column, at.row)->layer >= LAYER_BODY)
            continue;
        surface_put(canvas->surface, at.column, at.row, 'w', INK_TEXT, LAYER_TEXT);
        for (int way = 0; way < 4; way++)
            queue[count++] =
                (Rect){at.column + (way == 0) - (way == 1), at.row + (way == 2) - (way == 3), 1, 1};
    }
    return cell_of(canvas, to)->code == 'w';
}

START_TEST(a_ring_of_rocks_shows_no_way_out)
{
    for (int rows = 10; rows <= 34; rows += 3) {
        Surface surface = make(3 * rows + 8, rows, looks[_i].glyphs, looks[_i].colors);
        surface.look = looks[_i];
        Canvas canvas = canvas_fit(&surface, surface_rect(&surface), VIEW_AUTO);
        belt_paint(&canvas, &(Belt){{{20, 80}, {80, 80}}, 25});
        belt_paint(&canvas, &(Belt){{{20, 80}, {45, 30}}, 0});
        belt_paint(&canvas, &(Belt){{{45, 30}, {80, 80}}, -6});
        ck_assert(has_way(&canvas, vec(50, 80), vec(50, 65)));
        ck_assert_msg(!has_way(&canvas, vec(50, 80), vec(5, 5)), "%d rows", rows);
        surface_free(&surface);
    }
}
END_TEST

static int count_unlike(const Canvas *a, const Canvas *b, Vec centre, double radius)
{
    Rect cells = canvas_around(a, centre, radius);
    int count = 0;
    for (int row = cells.row; row < cells.row + cells.rows; row++)
        for (int column = cells.column; column < cells.column + cells.columns; column++)
            count += surface_cell(a->surface, column, row)->code !=
                     surface_cell(b->surface, column, row)->code;
    return count;
}

START_TEST(characters_alone_tell_a_nebula_a_lit_beacon_and_a_shut_black_hole)
{
    Hole hole =
        unit_hole("tee 50 145\nblackhole 50 15\nbeacon 20 60\nbeacon 80 60\nnebula 50 110 6\n");
    Surface surfaces[2];
    Canvas dark = canvas_with(&surfaces[0], looks[_i]);
    Canvas lit = canvas_with(&surfaces[1], looks[_i]);
    field_paint_lit(&dark, &hole, 0, 1);
    hole.nebula_count = 0;
    field_paint_lit(&lit, &hole, 0, 3);
    ck_assert(cell_of(&dark, hole.blackhole)->code == '1' &&
              shows(dark.surface, cell_of(&dark, hole.blackhole)));
    ck_assert(cell_of(&lit, hole.blackhole)->code != '0');
    ck_assert_int_eq(count_unlike(&dark, &lit, hole.beacons[0], BEACON_RADIUS), 0);
    ck_assert_int_gt(count_unlike(&dark, &lit, hole.beacons[1], BEACON_RADIUS), 2);
    ck_assert_int_gt(count_unlike(&dark, &lit, vec(50, 110), 6), 1);
    surface_free(&surfaces[0]);
    surface_free(&surfaces[1]);
}
END_TEST

static int count_code(const Surface *surface, Rect rect, uint32_t code)
{
    int count = 0;
    for (int i = 0; i < rect.columns * rect.rows; i++) {
        const Cell *cell =
            surface_cell(surface, rect.column + i % rect.columns, rect.row + i / rect.columns);
        count += cell->code == code && shows(surface, cell);
    }
    return count;
}

START_TEST(only_a_deadly_edge_has_barbs_and_they_hide_nothing)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i]);
    Rect area = canvas.area;
    Rect sides[] = {{area.column, area.row, area.columns, 1},
                    {area.column, area.row + area.rows - 1, area.columns, 1},
                    {area.column, area.row, 1, area.rows},
                    {area.column + area.columns - 1, area.row, 1, area.rows}};
    field_paint_walls(&canvas);
    ck_assert_int_eq(count_code(&surface, area, 'x'), 0);
    field_paint_ground(&canvas);
    for (int i = 0; i < COUNT(sides); i++)
        ck_assert_int_ge(count_code(&surface, sides[i], 'x'), 4);
    canvas_line(&canvas, vec(0, 0), vec(0, FIELD_HEIGHT), (Pen){INK_TRAIL, .layer = LAYER_PATH});
    for (int y = 0; y <= FIELD_HEIGHT; y++)
        ck_assert_int_eq(cell_of(&canvas, vec(0, y))->ink.ink, INK_TRAIL);
    surface_free(&surface);
}
END_TEST

/* Whether any of a cell is seen in this ink, as a body or a symbol. */
static bool has_ink(const Cell *cell, Ink ink)
{
    return (cell->code != ' ' && cell->ink.ink == ink) ||
           (cell->paper.solid && cell->paper.ink == ink);
}

static int count_ink(const Surface *surface, Ink ink)
{
    int count = 0;
    for (int i = 0; i < surface->columns * surface->rows; i++)
        count += has_ink(&surface->cells[i], ink);
    return count;
}

START_TEST(a_close_view_tells_a_deadly_edge_from_a_wall)
{
    Surface surface;
    Canvas canvas = canvas_close_up(canvas_with(&surface, looks[_i]), 3, vec(5, 5));
    field_paint_walls(&canvas);
    ck_assert_int_eq(count_ink(&surface, INK_REPULSOR), 0);
    field_paint_ground(&canvas);
    ck_assert_int_gt(surface.look.colors == COLORS_NONE ? count_code(&surface, canvas.area, 'x')
                                                        : count_ink(&surface, INK_REPULSOR),
                     40);
    surface_free(&surface);
}
END_TEST

START_TEST(no_beacon_has_the_green_of_the_goal)
{
    Surface surface;
    Canvas canvas = canvas_with(&surface, looks[_i]);
    Hole hole = unit_hole("tee 50 145\nblackhole 50 15\nbeacon 20 60\nbeacon 80 60\n");
    beacon_paint_marks(&canvas, &hole, 1, LAYER_BODY);
    ck_assert_int_ne(cell_of(&canvas, hole.beacons[0])->code,
                     cell_of(&canvas, hole.beacons[1])->code);
    for (BeaconLook look = BEACON_DARK; look <= BEACON_LIT; look++)
        beacon_paint(&canvas, vec(50, 40 + 30 * look), look);
    ck_assert_int_gt(count_ink(&surface, INK_GOLD), 10);
    ck_assert_int_eq(count_ink(&surface, INK_HOLE), 0);
    surface_free(&surface);
}
END_TEST

/* Braille without colour shows a shape to the dot. In a small view the comet is drawn larger than
 * it is, so there only its middle is sure to stay clear. */
START_TEST(a_comet_that_misses_stays_clear_of_the_bright_ring)
{
    for (int rows = 21; rows <= 60; rows += 3) {
        Surface surface = make(4 * rows, rows, GLYPHS_BRAILLE, COLORS_NONE);
        Canvas canvas = canvas_fit(&surface, surface_rect(&surface), VIEW_AUTO);
        Vec goal = vec(40 + 0.37 * rows, 70 + 0.23 * rows);
        double clear = SINK_DISTANCE - (rows >= 27 ? COMET_RADIUS : 0);
        double furthest = 0;
        blackhole_paint(&canvas, goal);
        for (int y = 0; y < surface.rows * CELL_DOT_ROWS; y++) {
            for (int x = 0; x < surface.columns * CELL_DOT_COLUMNS; x++) {
                const Cell *cell = surface_cell(&surface, x / CELL_DOT_COLUMNS, y / CELL_DOT_ROWS);
                int dot = y % CELL_DOT_ROWS * CELL_DOT_COLUMNS + x % CELL_DOT_COLUMNS;
                Vec at = canvas_from_dots(&canvas, vec(x + 0.5, y + 0.5));
                if (cell->layer == LAYER_BODY && cell->dots >> dot & 1)
                    furthest = fmax(furthest, vec_distance(at, goal));
            }
        }
        ck_assert_double_lt(furthest, clear + 0.25 / canvas.scale.x);
        ck_assert_double_gt(furthest, SINK_DISTANCE - COMET_RADIUS - 0.5);
        surface_free(&surface);
    }
}
END_TEST

static void assert_ringed(const Canvas *canvas, Vec centre, Ink ink)
{
    Rect middle = canvas_cell(canvas, centre);
    for (int way = 0; way < 4; way++) {
        int column = middle.column;
        int row = middle.row;
        do {
            column += (way == 0) - (way == 1);
            row += (way == 2) - (way == 3);
            ck_assert_msg(rect_holds(canvas->area, column, row), "open on side %d", way);
        } while (!has_ink(surface_cell(canvas->surface, column, row), ink));
    }
}

START_TEST(coarse_glyphs_ring_a_wormhole_and_a_repulsor_with_its_sign)
{
    for (int radius = 5; radius <= 12; radius++) {
        Surface surface;
        Canvas canvas = canvas_with(&surface, looks[_i]);
        Vec centre = vec(50 + 0.3 * radius, 40);
        mouth_paint(&canvas, vec(20, 120), 0);
        assert_ringed(&canvas, vec(20, 120), INK_WORMHOLE);
        planet_paint(&canvas, &(Planet){.radius = radius, .repulsor = true}, centre, 0);
        assert_ringed(&canvas, centre, INK_REPULSOR);
        ck_assert_uint_eq(cell_of(&canvas, centre)->code, glyph_for_symbol(surface.look, U'─'));
        surface_free(&surface);
    }
}
END_TEST

START_TEST(only_what_may_be_wide_gets_a_narrow_stand_in)
{
    bool reverse = false;
    for (const uint32_t *code = U"a▐░▖▟⠁⣿ä"; *code; code++)
        ck_assert_uint_eq(glyph_narrow(*code, &reverse), *code);
    for (const uint32_t *code = U"·°•…─│╭┬●○★←↗éяα■"; *code; code++)
        ck_assert_uint_lt(glyph_narrow(*code, &reverse), 0x80);
    ck_assert(!reverse);
    ck_assert(glyph_narrow(U'█', &reverse) == ' ' && reverse);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_aim_into_the_ground_shows_its_direction_and_the_rock, 0,
                        COUNT(looks));
    tcase_add_test(tests, the_field_turns_where_that_makes_it_larger);
    tcase_add_test(tests, the_field_fits_any_room_and_is_not_stretched);
    tcase_add_loop_test(tests, the_comet_the_aim_and_the_letters_show_at_every_level, 0,
                        COUNT(looks));
    tcase_add_loop_test(tests, the_dots_end_in_a_mark_for_each_ending, 0, 3);
    tcase_add_loop_test(tests, the_comet_stands_out_on_every_planet, 0, 4);
    tcase_add_loop_test(tests, a_planet_looks_the_same_in_orbit, 0, COUNT(looks));
    tcase_add_test(tests, an_edge_is_fitted_to_the_eighth);
    tcase_add_loop_test(tests, a_picture_keeps_to_what_its_terminal_has, 0, COUNT(looks));
    tcase_add_loop_test(tests, words_find_room_off_the_bodies, 0, COUNT(looks));
    tcase_add_loop_test(tests, a_repulsor_differs_from_a_planet_without_colour, GLYPHS_BRAILLE,
                        GLYPHS_ASCII + 1);
    tcase_add_loop_test(tests, only_a_deadly_edge_has_barbs_and_they_hide_nothing, 0, COUNT(looks));
    tcase_add_loop_test(tests, a_close_view_tells_a_deadly_edge_from_a_wall, 0, COUNT(looks));
    tcase_add_loop_test(tests, no_beacon_has_the_green_of_the_goal, 0, COUNT(looks));
    tcase_add_test(tests, a_comet_that_misses_stays_clear_of_the_bright_ring);
    tcase_add_loop_test(tests, coarse_glyphs_ring_a_wormhole_and_a_repulsor_with_its_sign,
                        FIRST_COARSE_LOOK, COUNT(looks));
    tcase_add_test(tests, only_what_may_be_wide_gets_a_narrow_stand_in);
    tcase_add_test(tests, a_frame_touches_only_what_moved);
    tcase_add_test(tests, text_is_shown_and_never_obeyed);
    tcase_add_loop_test(tests, every_ink_shows_on_every_paper, 0, COUNT(looks));
    tcase_add_loop_test(tests, a_ring_of_rocks_shows_no_way_out, 0, COUNT(looks));
    tcase_add_loop_test(tests, characters_alone_tell_a_nebula_a_lit_beacon_and_a_shut_black_hole, 0,
                        COUNT(looks));
}
