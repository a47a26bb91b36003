/* What a visitor can make a shared box do. Work is counted here, and timed only by the bench. */
#include "lib/unit.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/board_cache.h"
#include "arcade/other_players.h"
#include "golf/budget.h"
#include "player/catalog.h"
#include "solver/mapview.h"
#include "solver/solver.h"

/* The shot LOOPING goes round through the wormhole until it times out. */
#define LOOP                                                                                       \
    "tee 50 80\nblackhole 50 6\nwormhole 50 60 50 100\nplanet 50 35 14\nrepulsor 50 125 14\n"
#define LOOPING ((Shot){0, 50, 0})

static Error error;

START_TEST(real_courses_are_within_the_budget)
{
    static const char *const names[] = {"tour", "tour:2", "seed:comet", "seed2:comet"};
    Course course;
    ck_assert(catalog_load(names[_i], 0, 0, NULL, &course, &error));
    ck_assert_msg(budget_allows_course(&course, &error), "%s", error.text);
    ck_assert_int_le(course.count, BUDGET_HOLES);
    course_free(&course);
}
END_TEST

START_TEST(a_busy_real_hole_gets_its_whole_map_and_hint)
{
    Course course;
    CourseHole hole;
    Hole heaviest = {0};
    ShotMap map = {0};
    Runner box = {.most_work = BUDGET_SEARCH_WORK};
    ck_assert(catalog_load("tour:2", 0, 0, NULL, &course, &error));
    for (int i = 0; i < course.count; i++) {
        course_get(&course, i, &hole);
        if (hole_weight(&hole.layout) > hole_weight(&heaviest))
            heaviest = hole.layout;
    }
    Lie tee = lie_tee(&heaviest);
    shotmap_fill(&map, &heaviest, tee, mapview_grid(SHOT_DEGREE, 0), &box);
    ck_assert(!map.cut_short && shotmap_count(&map, OUTCOME_FLYING) == 0);
    ck_assert(shot_equal(solver_hint(&heaviest, tee, &box), solver_hint(&heaviest, tee, NULL)));
    shotmap_free(&map);
    course_free(&course);
}
END_TEST

START_TEST(a_map_is_as_fine_as_its_work_allows)
{
    Hole hole = unit_hole("tee 50 150\nblackhole 50 10\n");
    ShotMap map = {0};
    ShotGrid degrees = mapview_grid(SHOT_DEGREE, 0);
    int last_step = SHOT_DEGREE;
    int cut = 0;
    for (int64_t work = 1000000; last_step > 1; work *= 2) {
        Runner box = {.most_work = work};
        shotmap_fill(&map, &hole, lie_tee(&hole), degrees, &box);
        ck_assert_int_eq(map.cut_short, shotmap_count(&map, OUTCOME_FLYING) > 0);
        ck_assert_int_le(map.finest_step, last_step);
        cut += map.cut_short;
        if (map.finest_step == last_step)
            continue;
        last_step = map.finest_step;
        shotmap_fill(&map, &hole, lie_tee(&hole), mapview_grid(last_step, 0), &box);
        ck_assert(!map.cut_short);
    }
    ck_assert_int_gt(cut, 0);
    shotmap_free(&map);
}
END_TEST

START_TEST(a_par_that_is_too_much_work_is_the_lowest_and_says_so)
{
    HoleJob job = {.exists = true, .hole.layout = unit_hole(LOOP "beacon 5 5\n")};
    prepare_work(&job, &(Runner){.most_work = 100000});
    ck_assert_int_eq(job.hole.par, SOLVER_LEAST_PAR);
    assert_contains(job.hole.tip, "too much work");
    job.hole = (CourseHole){.layout = unit_hole("tee 50 150\nblackhole 50 10\n")};
    prepare_work(&job, &(Runner){.most_work = BUDGET_SEARCH_WORK});
    ck_assert_str_eq(job.hole.tip, "");
}
END_TEST

static Profile visitor(const char *box, const char *name)
{
    Profile profile;
    ck_assert_msg(profile_open_hosted(&profile, box, name, &error), "%s", error.text);
    ck_assert(clock_set(&profile.clock, "2027-03-02T12:00", &error));
    return profile;
}

/* A shot and its undo, again and again, are refused at the same move in play and in a code. */
START_TEST(a_log_stops_growing_on_a_box)
{
    char box[] = "box-XXXXXX";
    Profile profile = visitor(mkdtemp(box), "ada");
    Course course = {0};
    CourseHole hole = {.par = 5, .layout = unit_hole(LOOP)};
    course_put(&course, 0, &hole);
    const Move pair[] = {move_shot(_i ? LOOPING : (Shot){900, 100, 0}), {.kind = MOVE_UNDO}};
    const char *cause = _i ? "flown for longer" : "5000 moves";
    Game *game = game_open(&profile, &(GameRequest){.draft = &course}, &error);
    const Round *round = game_round(game);
    while (game_move(game, pair[round->move_count % 2], &error) == MOVE_MADE)
        ck_assert_int_le(round->move_count, BUDGET_MOVES);
    assert_contains(error.text, cause);

    Record record;
    Record longer = {0};
    Code code;
    Buffer text = {0};
    round_copy(&longer.round, round);
    ck_assert(round_apply(&longer.round, pair[round->move_count % 2], &error));
    code_write_round(&text, &longer);
    ck_assert_msg(code_read(text.bytes, &code, &error), "%s", error.text);
    ck_assert(!catalog_fly(&code, true, NULL, &record, &error));
    assert_contains(error.text, cause);

    buffer_clear(&text);
    record_write(&text, &longer);
    ck_assert(lines_parse("save", text.bytes, text.size, record_read_budgeted, &record, &error));
    ck_assert_int_eq(record.round.move_count, round->move_count);
    record_free(&record);
    ck_assert(lines_parse("save", text.bytes, text.size, record_read_true, &record, &error));
    record_free(&record);
    record_free(&longer);
    buffer_free(&text);
    code_free(&code);
    game_close(game);
    course_free(&course);
    profile_close(&profile);
}
END_TEST

/* Plays the first hole of the DAILY, and looks at the others. */
static OtherPlayers play_a_hole(Profile *profile)
{
    Game *game = game_open(profile, &(GameRequest){.course = "daily"}, &error);
    ck_assert(game && game_advance_now(game, NULL));
    while (!game_round(game)->hole_over)
        ck_assert(game_move(game, move_shot((Shot){900, 100, 0}), &error) == MOVE_MADE);
    OtherPlayers others = other_players_at(profile, game_round(game));
    other_players_read(&others, profile, NULL);
    game_close(game);
    return others;
}

START_TEST(a_round_is_flown_once_for_all_who_look)
{
    char box[] = "box-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(box));
    for (int before = 0; before <= BUDGET_TRAILS + 1; before++) {
        Profile profile = visitor(box, text_of("p%d", before).text);
        OtherPlayers others = play_a_hole(&profile);
        ck_assert_int_eq(others.count, before);
        ck_assert_int_eq(others.flown, 1);
        if (before > BUDGET_TRAILS) {
            other_players_read_trails(&others, &profile, NULL);
            ck_assert_int_eq(others.flown, 1 + BUDGET_TRAILS);
            ck_assert_int_eq(others.trails[BUDGET_TRAILS - 1].count, others.own_trails.count);
        }
        other_players_free(&others);
        profile_close(&profile);
    }
}
END_TEST

START_TEST(a_look_that_cannot_wait_flies_nothing_while_the_cache_is_in_use)
{
    char box[] = "box-XXXXXX";
    Profile ada = visitor(mkdtemp(box), "ada");
    Profile bob = visitor(box, "bob");
    OtherPlayers others = play_a_hole(&ada);
    other_players_free(&others);
    int lock = board_cache_lock(&ada, NULL);
    others = play_a_hole(&bob);
    ck_assert(others.count == 1 && others.flown == 0);
    other_players_free(&others);
    profile_unlock(lock);
    profile_close(&ada);
    profile_close(&bob);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests, real_courses_are_within_the_budget, 0, 4);
    tcase_add_test(tests, a_busy_real_hole_gets_its_whole_map_and_hint);
    tcase_add_test(tests, a_map_is_as_fine_as_its_work_allows);
    tcase_add_test(tests, a_par_that_is_too_much_work_is_the_lowest_and_says_so);
    tcase_add_loop_test(tests, a_log_stops_growing_on_a_box, 0, 2);
    tcase_add_test(tests, a_round_is_flown_once_for_all_who_look);
    tcase_add_test(tests, a_look_that_cannot_wait_flies_nothing_while_the_cache_is_in_use);
}
