/* The shot map's cells, against the flights that they stand for. */
#include "lib/unit.h"

#include "core/rng.h"
#include "io/pool.h"
#include "solver/mapview.h"

static MapView random_view(Rng *rng)
{
    Shot centre = {.angle = rng_int(rng, 0, SHOT_TURN - 1)};
    centre.power = rng_int(rng, SHOT_MIN_POWER, SHOT_MAX_POWER);
    int zoom = rng_int(rng, 0, MAPVIEW_MAX_ZOOM);
    int columns = rng_int(rng, 30, 300);
    MapView view = mapview_at(centre, zoom, columns, rng_int(rng, 6, SHOT_MAX_POWER));
    ck_assert(mapview_find(&view, centre, &(int){0}, &(int){0}));
    return view;
}

START_TEST(the_cells_share_out_every_shot_in_view)
{
    Rng rng = rng_stream(1, 0);
    for (int i = 0; i < 100; i++) {
        MapView view = random_view(&rng);
        int shots = 0;
        int strays = 0;
        for (int cell = 0; cell < view.columns * view.rows; cell++) {
            Patch patch = mapview_patch(&view, cell / view.rows, cell % view.rows);
            Shot corners[] = {{patch.angle, patch.power, 0},
                              {patch.angle + patch.angles - 1, patch.power - patch.powers + 1, 0}};
            for (int corner = 0, column = 0, row = 0; corner < 2; corner++)
                strays += !mapview_find(&view, corners[corner], &column, &row) ||
                          column * view.rows + row != cell ||
                          corners[corner].power < SHOT_MIN_POWER ||
                          corners[corner].power > SHOT_MAX_POWER;
            shots += patch.angles * patch.powers;
        }
        ck_assert_int_eq(strays, 0);
        ck_assert(shots == view.whole.angles * view.whole.powers);
    }
}
END_TEST

START_TEST(no_sinking_shot_is_lost_and_the_cursor_takes_one)
{
    Hole hole = unit_hole("tee 50 145\nblackhole 50 15\nplanet 50 95 13\nrepulsor 30 40 7\n");
    Runner runner = pool_runner();
    ShotMap map = {0};
    MapView view = mapview_at((Shot){0, 50, 0}, 0, 35, 6);
    int sunk = 0;
    int narrow = 0;
    int column = 0;
    int row = 0;
    ck_assert(!mapview_next_window(&view, &map, 1, &column, &row));
    shotmap_fill(&map, &hole, lie_tee(&hole), mapview_grid(1, 0), &runner);
    for (int cell = 0; cell < view.columns * view.rows; cell++) {
        Patch patch = mapview_patch(&view, cell / view.rows, cell % view.rows);
        PatchSummary summary = mapview_summary(&map, patch);
        Flight flight;
        flight_simulate(&flight, &hole, lie_tee(&hole), mapview_typical(&map, patch), NULL);
        ck_assert_int_eq(flight.outcome, summary.outcome);
        ck_assert_int_eq(flight.planet, fate_planet(summary.fate));
        ck_assert_int_eq(summary.sunk > 0, summary.outcome == OUTCOME_SUNK);
        sunk += summary.sunk;
        narrow += summary.sunk > 0 && summary.sunk * 20 < summary.shots;
    }
    ck_assert_int_eq(sunk, shotmap_count(&map, OUTCOME_SUNK));
    ck_assert_int_gt(narrow, 0);

    /* There is a way round each side of the planet. */
    ck_assert(mapview_next_window(&view, &map, 1, &column, &row));
    ck_assert_int_lt(column, view.columns / 2);
    ck_assert(mapview_next_window(&view, &map, 1, &column, &row));
    ck_assert_int_gt(column, view.columns / 2);
    ck_assert_int_gt(mapview_summary(&map, mapview_patch(&view, column, row)).sunk, 0);
    shotmap_free(&map);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, the_cells_share_out_every_shot_in_view);
    tcase_add_test(tests, no_sinking_shot_is_lost_and_the_cursor_takes_one);
}
