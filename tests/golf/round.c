/* Scoring and the course of a round, with no files involved. */
#include "lib/unit.h"

#include "golf/aim.h"
#include "solver/prepare.h"

/* Straight up sinks; straight down is lost; a power of 1 goes nowhere. */
#define OPEN "tee 50 100\nblackhole 50 60\n"
#define PAST_A_PLANET "tee 50 140\nblackhole 90 10\nplanet 66 110 8\nplanet 50 40 12\n"

static const Shot sink = {0, 80, 0};
static const Shot lose = {1800, 100, 0};
static const Shot dribble = {1800, 3, 0};

static Round begin(const char *layout, int par, int holes, int players, RoundMode mode)
{
    Round round = {.mode = mode, .players = players, .length = holes};
    CourseHole hole = {.par = par, .layout = unit_hole(layout)};
    for (int i = 0; i < holes; i++)
        course_put(&round.course, i, &hole);
    round_start(&round);
    return round;
}

static Flight fly(const Round *round, Shot shot)
{
    Flight flight;
    flight_simulate(&flight, &round->now.layout, round_lie(round), shot, NULL);
    return flight;
}

/* The first shot on a coarse grid that ends this way with the first planet's assist. */
static Shot find_assist(const Round *round, Outcome outcome)
{
    for (Shot shot = {0, 40, 0}; shot.power <= SHOT_MAX_POWER; shot.power += 5) {
        for (shot.angle = 0; shot.angle < SHOT_TURN; shot.angle += SHOT_DEGREE) {
            Flight flight = fly(round, shot);
            if (flight.outcome == outcome && flight_assists(&flight) == planet_bit(0))
                return shot;
        }
    }
    ck_abort_msg("no such shot");
    return sink;
}

START_TEST(sinking_scores_a_base_and_more_under_par)
{
    Round round = begin(OPEN, 3, 1, 1, MODE_ROUND);
    unit_shoot(&round, sink);
    ck_assert(round.finished);
    ck_assert_int_eq(round_totals(&round, 0).points, 1000 + 2 * 500);
    round_start(&round);
    unit_shoot(&round, lose);
    unit_shoot(&round, lose);
    unit_shoot(&round, sink);
    ck_assert_int_eq(round_totals(&round, 0).strokes, 5);
    ck_assert_int_eq(round_totals(&round, 0).points, 1000);
    round_free(&round);
}
END_TEST

START_TEST(the_comet_is_picked_up_at_five_over)
{
    Round round = begin(OPEN, 2, 2, 1, MODE_ROUND);
    for (int i = 0; i < 3; i++)
        unit_shoot(&round, lose);
    ck_assert(!round.hole_over);
    unit_shoot(&round, lose); /* its penalty would make eight */
    Score score = round_score(&round, 0);
    ck_assert(round.hole_over && !round.finished && !score.sunk);
    ck_assert_int_eq(score.strokes, 7);
    ck_assert_int_eq(score.points, 0);
    ck_assert_str_eq(score_name(score, 2), "Picked up");
    round_free(&round);
}
END_TEST

START_TEST(an_assist_pays_once_and_never_when_lost)
{
    Round round = begin(PAST_A_PLANET, 10, 1, 1, MODE_ROUND);
    unit_shoot(&round, find_assist(&round, OUTCOME_LOST));
    ck_assert_int_eq(round_score(&round, 0).points, 0);
    unit_shoot(&round, find_assist(&round, OUTCOME_LANDED));
    ck_assert_int_eq(round_score(&round, 0).points, 200);
    unit_shoot(&round, find_assist(&round, OUTCOME_LANDED));
    ck_assert_int_eq(round_score(&round, 0).points, 200);
    round_free(&round);
}
END_TEST

START_TEST(a_result_tells_only_of_assists_that_pay)
{
    Round round = begin(PAST_A_PLANET, 10, 1, 1, MODE_ROUND);
    const Outcome endings[] = {OUTCOME_LOST, OUTCOME_LANDED, OUTCOME_LANDED};
    for (int i = 0; i < COUNT(endings); i++) {
        Shot shot = find_assist(&round, endings[i]);
        Flight flight = fly(&round, shot);
        unit_shoot(&round, shot);
        ck_assert_uint_eq(round.last.assists, i == 1);
        ck_assert_int_eq(round.last.flight.steps, flight.steps);
        ck_assert_double_eq(round.last.path[flight.steps - 1].y, flight.position.y);
    }
    round_free(&round);
}
END_TEST

START_TEST(a_miss_is_measured_from_where_it_would_have_sunk)
{
    Round round = begin(OPEN, 9, 1, 1, MODE_ROUND);
    unit_shoot(&round, lose);
    ck_assert_double_eq_tol(round.last.miss, 40 - SINK_DISTANCE, 1e-9);
    unit_shoot(&round, sink);
    ck_assert_double_eq(round.last.miss, 0);
    round_free(&round);
}
END_TEST

START_TEST(scores_have_golf_names_and_stars)
{
    static const struct {
        int strokes, par, stars;
        const char *name;
    } cases[] = {{1, 2, 3, "Ace!"},         {2, 3, 3, "Birdie!"},   {2, 4, 3, "Eagle!"},
                 {2, 9, 3, "Albatross!"},   {3, 3, 2, "Par"},       {4, 3, 1, "Bogey"},
                 {5, 3, 1, "Double bogey"}, {8, 3, 1, "In at last"}};
    for (int i = 0; i < COUNT(cases); i++) {
        Score score = {.strokes = cases[i].strokes, .done = true, .sunk = true};
        ck_assert_str_eq(score_name(score, cases[i].par), cases[i].name);
        ck_assert_int_eq(score_stars(score, cases[i].par), cases[i].stars);
    }
}
END_TEST

START_TEST(hot_seat_takes_turns_and_skips_who_is_done)
{
    Round round = begin(OPEN, 3, 2, 3, MODE_ROUND);
    const Shot shots[] = {dribble, sink, lose, sink, sink};
    const int turns[] = {0, 1, 2, 0, 2};
    for (int i = 0; i < COUNT(shots); i++) {
        ck_assert_int_eq(round.turn, turns[i]);
        unit_shoot(&round, shots[i]);
    }
    ck_assert(round.hole_over);
    ck_assert_int_eq(round_winner(&round), 1);
    round_next_hole(&round);
    ck_assert_int_eq(round.turn, 1);
    unit_shoot(&round, dribble);
    unit_shoot(&round, lose);
    unit_shoot(&round, sink);
    unit_shoot(&round, sink);
    unit_shoot(&round, sink);
    ck_assert(round.finished);
    ck_assert_int_eq(round_winner(&round), -1);
    round_free(&round);
}
END_TEST

START_TEST(endless_ends_at_ten_over)
{
    Round round = begin(OPEN, 2, 20, 1, MODE_ENDLESS);
    unit_shoot(&round, sink);
    while (!round.finished) {
        if (round.hole_over)
            round_next_hole(&round);
        unit_shoot(&round, lose);
    }
    ck_assert_int_eq(round_totals(&round, 0).holes, 4); /* -1, +4, +9, +14 */
    round_free(&round);
}
END_TEST

static bool undo(Round *round, const char *refusal)
{
    Error error = {""};
    bool made = round_apply(round, (Move){.kind = MOVE_UNDO}, &error);
    assert_contains(error.text, refusal);
    return made;
}

START_TEST(a_mulligan_takes_back_a_stroke_and_its_penalty_and_is_no_help)
{
    Round round = begin(OPEN, 3, 3, 1, MODE_ROUND);
    const Played *tries[4];
    unit_shoot(&round, lose);
    ck_assert(!undo(&round, "for a course with mulligans"));
    round.course.mulligans = 2;
    ck_assert(undo(&round, "") && round_score(&round, 0).strokes == 0);
    unit_shoot(&round, dribble);
    ck_assert(undo(&round, "") && shot_equal(aim_default(&round), dribble));
    ck_assert_int_eq(round_tries(&round, 0, round_lie(&round), tries, COUNT(tries)), 2);
    ck_assert(shot_equal(tries[0]->shot, lose) && shot_equal(tries[1]->shot, dribble));
    unit_shoot(&round, lose);
    ck_assert(!undo(&round, "no mulligans are left") && round_is_fair(&round));
    round.course.mulligans++;
    unit_shoot(&round, sink);
    ck_assert(!undo(&round, "has ended a hole") && round_mulligans_left(&round, 0) == 1);
    round_free(&round);
}
END_TEST

START_TEST(in_hot_seat_a_mulligan_is_that_of_the_player_who_shot)
{
    Round round = begin(OPEN, 3, 3, 2, MODE_ROUND);
    round.course.mulligans = 1;
    unit_shoot(&round, lose);
    ck_assert(round.turn == 1 && undo(&round, "") && round.turn == 0);
    ck_assert(round_mulligans_left(&round, 0) == 0 && round_mulligans_left(&round, 1) == 1);
    round_free(&round);
}
END_TEST

START_TEST(only_a_long_finish_with_an_assist_earns_a_mulligan)
{
    Round round = begin("tee 50 150\nblackhole 50 20\nplanet 30 85 10\n", 3, 3, 1, MODE_ROUND);
    round.course.mulligans = 1;
    unit_shoot(&round, find_assist(&round, OUTCOME_SUNK));
    ck_assert_int_eq(round_mulligans_left(&round, 0), 2);
    Flight tap_in = round.last.flight;
    tap_in.steps = PREVIEW_STEPS;
    ck_assert(!result_is_bold_finish(&tap_in));
    round_free(&round);
    round = begin("tee 50 150\nblackhole 50 20\n", 3, 3, 1, MODE_ROUND);
    round.course.mulligans = 1;
    unit_shoot(&round, (Shot){0, 100, 0});
    ck_assert(round.hole_over && round_mulligans_left(&round, 0) == 1);
    round_free(&round);
}
END_TEST

START_TEST(undo_goes_back_across_holes_and_marks_the_round)
{
    Round round = begin(OPEN, 3, 3, 1, MODE_PRACTICE);
    ck_assert(!round_apply(&round, (Move){.kind = MOVE_UNDO}, &(Error){""}));
    unit_shoot(&round, sink);
    round_next_hole(&round);
    unit_shoot(&round, dribble);
    ck_assert(round_apply(&round, (Move){.kind = MOVE_UNDO}, &(Error){""}));
    ck_assert(round.hole == 1 && round_lie(&round).position.y == 100);
    ck_assert(round_apply(&round, (Move){.kind = MOVE_UNDO}, &(Error){""}));
    ck_assert(round.hole == 0 && round_totals(&round, 0).points == 0);
    ck_assert_uint_eq(round.help_used, 1u << HELP_UNDO);
    round_free(&round);
}
END_TEST

START_TEST(a_missing_par_is_worked_out)
{
    Round round = begin(OPEN, 9, 2, 1, MODE_ROUND);
    CourseHole bare = {.layout = round.now.layout};
    course_put(&round.course, 1, &bare);
    ck_assert(!round_hole_ready(&round, 1));
    prepare_hole(&round, 1, NULL);
    ck_assert_int_eq(course_par(&round.course, 1), 2);
    round_free(&round);
}
END_TEST

START_TEST(the_aim_starts_somewhere_useful)
{
    Round round = begin("tee 50 140\nblackhole 50 20\nplanet 50 100 10\n", 5, 1, 1, MODE_ROUND);
    const Hole *hole = &round.now.layout;
    unit_shoot(&round, (Shot){1705, 97, 0});
    ck_assert_str_eq(shot_text(aim_default(&round)).text, "170.5,97");
    unit_shoot(&round, sink); /* lands with the planet between it and the black hole */
    ck_assert_int_eq(round_lie(&round).planet, 0);
    ck_assert_ptr_null(aim_warning(hole, round_lie(&round), aim_default(&round)));
    assert_contains(aim_warning(hole, round_lie(&round), sink), "into the planet");
    assert_contains(aim_warning(hole, round_lie(&round), (Shot){1800, 10, 0}), "Too weak");
    round_free(&round);
}
END_TEST

START_TEST(dates_run_in_order_and_read_back)
{
    Day day = 0;
    ck_assert(day_parse("2000-03-01", &day) && day == 11017 && day_weekday(day) == 2);
    for (Day expected = day_of((Date){0, 1, 1}); expected <= day_of((Date){9999, 12, 31});
         expected += 97)
        ck_assert(day_parse(day_text(expected).text, &day) && day == expected);
    static const char *const bad[] = {"2023-02-29", "2100-02-29",  "2026-13-01", "2026-00-10",
                                      "2026-1-1",   "2026-01-011", "",           "0000-00-00"};
    for (int i = 0; i < COUNT(bad); i++)
        ck_assert_msg(!day_parse(bad[i], &day), "%s", bad[i]);
}
END_TEST

START_TEST(each_player_lights_beacons_and_undo_puts_them_out)
{
    const Shot light = {900, 60, 0};
    Round round =
        begin(OPEN "beacon 65 100\nbelt 80 90 80 110\nbeacon 50 130\n", 9, 2, 2, MODE_PRACTICE);
    ck_assert_int_eq(aim_default(&round).angle, 900);
    unit_shoot(&round, light);
    unit_shoot(&round, lose);
    ck_assert(round.last.flight.lit == 2 && round.lies[0].lit == 1 && round.lies[1].lit == 0);
    ck_assert_str_eq(aim_warning(&round.now.layout, round_lie(&round), light),
                     "Aimed into the belt!");
    ck_assert_ptr_null(aim_warning(&round.now.layout, round_lie(&round), aim_default(&round)));
    unit_shoot(&round, lose);
    unit_shoot(&round, sink);
    ck_assert(!round_score(&round, 1).sunk && round.lies[0].lit == 1);
    for (int i = 0; i < 3; i++)
        ck_assert(round_apply(&round, (Move){.kind = MOVE_UNDO}, &(Error){""}) &&
                  round.lies[0].lit == 1);
    ck_assert(round_apply(&round, (Move){.kind = MOVE_UNDO}, &(Error){""}) &&
              round.lies[0].lit == 0);
    unit_shoot(&round, light);
    while (!round.hole_over)
        unit_shoot(&round, lose);
    round_next_hole(&round);
    ck_assert_uint_eq(round.lies[0].lit, 0);
    round_free(&round);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, sinking_scores_a_base_and_more_under_par);
    tcase_add_test(tests, the_comet_is_picked_up_at_five_over);
    tcase_add_test(tests, an_assist_pays_once_and_never_when_lost);
    tcase_add_test(tests, a_result_tells_only_of_assists_that_pay);
    tcase_add_test(tests, a_miss_is_measured_from_where_it_would_have_sunk);
    tcase_add_test(tests, scores_have_golf_names_and_stars);
    tcase_add_test(tests, hot_seat_takes_turns_and_skips_who_is_done);
    tcase_add_test(tests, endless_ends_at_ten_over);
    tcase_add_test(tests, a_mulligan_takes_back_a_stroke_and_its_penalty_and_is_no_help);
    tcase_add_test(tests, in_hot_seat_a_mulligan_is_that_of_the_player_who_shot);
    tcase_add_test(tests, only_a_long_finish_with_an_assist_earns_a_mulligan);
    tcase_add_test(tests, undo_goes_back_across_holes_and_marks_the_round);
    tcase_add_test(tests, a_missing_par_is_worked_out);
    tcase_add_test(tests, the_aim_starts_somewhere_useful);
    tcase_add_test(tests, dates_run_in_order_and_read_back);
    tcase_add_test(tests, each_player_lights_beacons_and_undo_puts_them_out);
}
