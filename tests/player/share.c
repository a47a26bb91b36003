/* What is told of a finished round: its share text, its streak and its best shot. */
#include "lib/unit.h"

#include "generator/course_id.h"
#include "player/highlight.h"
#include "player/share.h"
#include "player/stats.h"
#include "solver/solver.h"

#define TAP_IN "tee 50 100\nblackhole 50 90\n"
#define BEND "tee 50 140\nblackhole 50 20\nplanet 50 80 12\n"

static const Shot sink = {0, 60, 0}, lose = {1800, 100, 0};

static Record begin(const char *const *holes, int count)
{
    Record record = {.round = {.course_id.day = NO_DAY, .players = 1, .length = count}};
    for (int i = 0; i < count; i++)
        course_put(&record.round.course, i, &(CourseHole){.par = 3, .layout = unit_hole(holes[i])});
    round_start(&record.round);
    return record;
}

static void play(Round *round, Shot shot)
{
    unit_shoot(round, shot);
    if (round->hole_over && !round->finished)
        round_next_hole(round);
}

/* An ace, a par and two over. */
static Record daily(Date date)
{
    Record record = begin((const char *[]){TAP_IN, TAP_IN, TAP_IN}, 3);
    const Shot shots[] = {sink, lose, sink, lose, lose, sink};
    for (int i = 0; i < COUNT(shots); i++)
        play(&record.round, shots[i]);
    record.round.course_id = course_id_daily(day_of(date));
    course_id_title(&record.round.course_id, record.round.course.name);
    return record;
}

static Text shared(Share share, ShareForm form)
{
    Buffer out = {0};
    share_write(&out, &share, form);
    Text text = text_of("%s", out.bytes);
    buffer_free(&out);
    return text;
}

START_TEST(the_plain_form_begins_as_it_was_released_and_the_other_has_emoji)
{
    Record record = daily((Date){2027, 1, 1});
    record.ranked = true;
    Text plain = shared((Share){&record, MEDAL_SILVER, .streak = 4}, SHARE_PLAIN);
    Text emoji = shared((Share){&record, MEDAL_SILVER, .streak = 4}, SHARE_EMOJI);
    ck_assert_str_eq(plain.text,
                     "Slingstar DAILY 2027-01-01\n9 strokes (E), 4000 points, 0 assists\n"
                     "[ *][ E][+2]\nDAILY #8, Silver medal, 4-day streak\n");
    ck_assert_str_eq(emoji.text,
                     "Slingstar DAILY 2027-01-01 #8\n9 strokes (E), 4000 points, 0 assists\n"
                     "⭐🟦🟥\n🥈 Silver medal  🔥 4-day streak\n");
    record_free(&record);
}

START_TEST(the_first_daily_is_number_one_and_earlier_ones_have_none)
{
    Record record = daily((Date){2026, 12, 23 + _i});
    Text text = shared((Share){.record = &record}, SHARE_EMOJI);
    ck_assert_int_eq(share_daily_number(&record.round), _i == 2);
    ck_assert_int_eq(strchr(text.text, '#') != NULL, _i == 2);
    record_free(&record);
}

START_TEST(no_other_round_passes_for_a_ranked_one)
{
    Record record = daily((Date){2027, 1, 1});
    record.round.help_used = _i % 2 ? 1u << HELP_HINT : 0;
    if (_i >= 2)
        record.round.course_id = (CourseId){COURSE_FILE, .day = NO_DAY};
    for (ShareForm form = SHARE_PLAIN; form <= SHARE_EMOJI; form++) {
        Text text = shared((Share){.record = &record}, form);
        assert_contains(text.text,
                        _i % 2 ? "2027-01-01 (unranked, hint)" : "2027-01-01 (unranked)");
    }
    record_free(&record);
}

START_TEST(a_streak_is_that_of_the_rounds_own_day)
{
    const Day days[] = {10, 11, 12, 13, 14, 15, 15};
    RoundSummary rounds[COUNT(days)];
    for (int i = 0; i < COUNT(days); i++)
        rounds[i] = (RoundSummary){.daily = days[i], .fair = true, .ranked = days[i] != 13};
    History history = {rounds, .count = COUNT(days)};
    const int streaks[] = {1, 2, 3, 0, 1, 2, 0};
    for (int i = 0; i < COUNT(streaks); i++)
        ck_assert_int_eq(stats_streak_on(&history, 10 + i), streaks[i]);
}

START_TEST(a_long_curl_beats_a_tap_in_and_a_lost_shot)
{
    Record record = begin((const char *[]){TAP_IN, BEND, TAP_IN}, 3);
    Round *round = &record.round;
    play(round, sink);
    Solution curl = solver_solve(&round->now.layout, round_lie(round), NULL);
    double turning = solution_turning(&round->now.layout, curl);
    ck_assert_int_eq(curl.count, 1);
    const Shot rest[] = {lose, curl.shots[0], lose, sink};
    for (int i = 0; i < COUNT(rest); i++)
        play(round, rest[i]);
    Highlight best = highlight_find(round, 0, 3);
    ck_assert_int_eq(best.index, 2);
    ck_assert_int_eq(best.stroke, 3);
    ck_assert_double_eq_tol(best.turning, turning, 5);
    ck_assert_int_eq(highlight_find(round, 2, 1).index, 4);
    record_free(&record);
}

START_TEST(a_round_of_lost_shots_still_has_a_best)
{
    Record record = begin((const char *[]){TAP_IN}, 1);
    while (!record.round.finished)
        play(&record.round, lose);
    Highlight best = highlight_find(&record.round, 0, 1);
    Text words = highlight_words(&best);
    ck_assert_int_eq(best.index, 0);
    assert_contains(words.text, "a lost shot");
    record_free(&record);
}

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, the_plain_form_begins_as_it_was_released_and_the_other_has_emoji);
    tcase_add_loop_test(tests, the_first_daily_is_number_one_and_earlier_ones_have_none, 0, 3);
    tcase_add_loop_test(tests, no_other_round_passes_for_a_ranked_one, 0, 4);
    tcase_add_test(tests, a_streak_is_that_of_the_rounds_own_day);
    tcase_add_test(tests, a_long_curl_beats_a_tap_in_and_a_lost_shot);
    tcase_add_test(tests, a_round_of_lost_shots_still_has_a_best);
}
