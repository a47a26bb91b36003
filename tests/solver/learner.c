/* The bots on a course with mulligans, and the match against them. */
#include "lib/unit.h"

#include "generator/course_id.h"
#include "player/match.h"
#include "solver/learner.h"
#include "solver/prepare.h"

/* A round of a file that holds the first holes of a generated course. */
static Round start(const char *name, int holes, int mulligans)
{
    CourseId id;
    Round round = {.players = 1, .length = holes};
    ck_assert(course_id_parse(name, 0, &id, &(Error){""}));
    prepare_course(&round.course, &id, 0, holes, NULL);
    round.course.mulligans = mulligans;
    round.course_id = course_id_file(&round.course);
    round_start(&round);
    return round;
}

/* Plays the rest of a round with a bot's moves, which the rules must allow and score alike. */
static void play_as(Round *round, int bot)
{
    while (!round->finished) {
        if (round->hole_over)
            round_next_hole(round);
        LearnerScore score = learner_play(&round->now, bot, round_mulligans_left(round, 0),
                                          round->length - round->hole);
        for (int i = 0; i < score.move_count; i++) {
            Error error;
            ck_assert(!round->hole_over);
            ck_assert_msg(round_apply(round, score.moves[i], &error), "%s", error.text);
        }
        ck_assert(round->hole_over);
        ck_assert_int_eq(score.strokes, round_score(round, 0).strokes);
        ck_assert_int_eq(score.mulligans, round_mulligans_left(round, 0));
    }
}

START_TEST(a_bot_spends_and_earns_mulligans_by_the_rules_and_the_match_scores_that_round)
{
    Round round = start("seed2:rules", GENERATED_HOLES, (int[]){1, 5, COURSE_MAX_MULLIGANS}[_i]);
    for (int bot = 0; bot < BOTS; bot++) {
        Match match = {0};
        round_start(&round);
        play_as(&round, bot);
        ck_assert(round.mulligans[0].spent > 0 && round.mulligans[0].earned > 0);
        match_follow(&match, &round);
        for (int hole = 0; hole < GENERATED_HOLES; hole++)
            ck_assert_int_eq(match.strokes[bot][hole], round.scores[hole][0].strokes);
    }
    round_free(&round);
}
END_TEST

START_TEST(the_bots_come_in_order_on_the_last_daily_of_2026)
{
    Round round = start("daily:2026-12-31", GENERATED_HOLES, 5);
    Match match = {0};
    play_as(&round, BOT_EXPERT);
    match_follow(&match, &round);
    ck_assert_int_lt(match_total(&match, BOT_EXPERT), round_totals(&round, 0).par);
    ck_assert_int_lt(match_total(&match, BOT_EXPERT), match_total(&match, BOT_MIDDLING));
    ck_assert_int_lt(match_total(&match, BOT_MIDDLING), match_total(&match, BOT_NOVICE));
    ck_assert_int_eq(match_medal(&match, &round), MEDAL_SILVER);

    /* A save that goes back gives each bot the stock that it had then. */
    Match whole = match;
    match.holes = 4;
    match_follow(&match, &round);
    ck_assert_mem_eq(match.strokes, whole.strokes, sizeof match.strokes);
    round_free(&round);
}
END_TEST

START_TEST(a_file_has_a_match_only_with_mulligans_and_nine_holes_at_most)
{
    static const struct {
        int holes, mulligans;
        RoundMode mode;
        bool on;
    } cases[] = {{2, 1, MODE_ROUND, true},
                 {2, 0, MODE_ROUND, false},
                 {2, 1, MODE_PRACTICE, false},
                 {GENERATED_HOLES + 1, 1, MODE_ROUND, false}};
    Round round = start("seed2:file", cases[_i].holes, cases[_i].mulligans);
    Match match = {0};
    round.mode = cases[_i].mode;
    match_follow(&match, &round);
    ck_assert_int_eq(match.on, cases[_i].on);
    round_free(&round);
}
END_TEST

START_TEST(a_par_that_a_file_states_is_no_known_score)
{
    Round round = {.players = 1, .length = 1, .course.mulligans = 1};
    Match match = {0};
    course_put(&round.course, 0,
               &(CourseHole){.par = 1, .layout = unit_hole("tee 50 60\nblackhole 50 30\n")});
    round_start(&round);
    unit_shoot(&round, (Shot){0, 80, 0});
    match_follow(&match, &round);
    ck_assert_int_eq(match_best_known(&match, &round), 1);
    round_free(&round);
}
END_TEST

/* The only way in is the long curve round the planet. A second try gains about 16 points from the
 * steadier hand alone, and the rest from aiming off. */
START_TEST(a_try_that_is_corrected_from_its_trail_sinks_more_often)
{
    static ShotResult result;
    int tries[2] = {0}, sunk[2] = {0};
    for (int i = 0; i < 800; i++) {
        CourseHole hole = {.par = 2,
                           .layout = unit_hole("tee 50 130\nblackhole 50 40\nplanet 50 85 12\n")};
        hole.layout.tee.x += i / 400.0; /* which gives the bot other errors */
        LearnerScore score = learner_play(&hole, BOT_MIDDLING, 9, 1);
        for (int try = 0; try < 2 && (try == 0 || score.moves[1].kind == MOVE_UNDO); try++) {
            result_fly(&result, &hole.layout, lie_tee(&hole.layout), score.moves[try + try].shot,
                       0);
            tries[try]++;
            sunk[try] += result.flight.outcome == OUTCOME_SUNK;
        }
    }
    ck_assert_int_gt(tries[1], 200);
    ck_assert_int_gt(100 * sunk[1] / tries[1], 100 * sunk[0] / tries[0] + 20);
}
END_TEST

START_TEST(a_bot_gives_up_a_hole_that_is_too_much_work)
{
    Buffer lines = {0};
    buffer_printf(&lines, "tee 50 150\nblackhole 50 5\nbelt 0 20 100 20\n");
    for (int i = 0; i < 38; i++)
        buffer_printf(&lines, "planet %d %d 2 orbit 3 60 0\n", 8 + i % 7 * 14, 35 + i / 7 * 18);
    CourseHole hole = {.par = COURSE_MAX_PAR, .layout = unit_hole(lines.bytes)};
    LearnerScore score = learner_play(&hole, BOT_EXPERT, COURSE_MAX_MULLIGANS, 1);
    ck_assert(score.gave_up);
    ck_assert_int_eq(score.strokes, MOST_SHOTS);
    ck_assert_int_lt(score.move_count, MOST_SHOTS / 2);
    buffer_free(&lines);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(
        tests, a_bot_spends_and_earns_mulligans_by_the_rules_and_the_match_scores_that_round, 0, 3);
    tcase_add_test(tests, the_bots_come_in_order_on_the_last_daily_of_2026);
    tcase_add_loop_test(tests, a_file_has_a_match_only_with_mulligans_and_nine_holes_at_most, 0, 4);
    tcase_add_test(tests, a_par_that_a_file_states_is_no_known_score);
    tcase_add_test(tests, a_try_that_is_corrected_from_its_trail_sinks_more_often);
    tcase_add_test(tests, a_bot_gives_up_a_hole_that_is_too_much_work);
}
