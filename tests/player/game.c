/* What is stored while a round is played: saves, ranking, records, and trouble with files. */
#include "lib/unit.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "generator/course_id.h"
#include "io/clock.h"
#include "player/game.h"
#include "player/progress.h"
#include "player/saves.h"
#include "solver/solver.h"

static const Shot lose = {1800, 100, 0};
static Profile profile;

static void set_up(void)
{
    char directory[] = "profile-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(directory));
    profile = (Profile){.data = path_format("%s", directory)};
    ck_assert(clock_set(&profile.clock, "2027-01-20T12:00", &(Error){""}));
}

static void tear_down(void)
{
    profile_close(&profile);
}

static Game *start(GameRequest request)
{
    Error error;
    request.agreed = true;
    Game *game = game_open(&profile, &request, &error);
    ck_assert_msg(game, "%s", error.text);
    if (game_round(game)->hole_over)
        game_advance_now(game, NULL);
    return game;
}

/* With a yes to any question. */
static bool make_move(Game *game, MoveKind kind)
{
    MoveOutcome outcome;
    while ((outcome = game_move(game, game_plain_move(game, kind), &(Error){""})) ==
           MOVE_QUESTIONED)
        game_answer(game, true);
    return outcome == MOVE_MADE;
}

static MoveOutcome try_shot(Game *game, Shot shot)
{
    return game_shoot(game, &(Settings){0}, shot, &(Error){""});
}

static void shoot(Game *game, Shot shot)
{
    const Round *round = game_round(game);
    try_shot(game, shot);
    if (round->hole_over && !round->finished)
        game_advance_now(game, NULL);
}

static void sink(Game *game)
{
    const Round *round = game_round(game);
    Solution solution = solver_solve(&round->now.layout, round_lie(round), NULL);
    ck_assert_int_gt(solution.count, 0);
    for (int i = 0; i < solution.count; i++)
        shoot(game, solution.shots[i]);
}

/* Returns whether the round was ranked. */
static bool finish(Game *game)
{
    while (!game_round(game)->finished)
        shoot(game, lose);
    bool ranked = game_record(game)->ranked;
    game_close(game);
    return ranked;
}

static int shots_saved(const char *course)
{
    Game *game = start((GameRequest){.course = course});
    int count = game_round(game)->move_count;
    game_close(game);
    return count;
}

static void one_shot(GameRequest request)
{
    Game *game = start(request);
    shoot(game, lose);
    game_close(game);
}

static int count_notices(void)
{
    int count = 0;
    for (const char *at = buffer_string(&profile.notices); *at; at++)
        count += *at == '\n';
    return count;
}

static int count_rounds(void)
{
    History history;
    history_load(&history, &profile);
    int count = history.count;
    history_free(&history);
    return count;
}

START_TEST(a_round_resumes_at_every_stroke)
{
    for (int shots = 0; shots < 6; shots++) {
        ck_assert_int_eq(shots_saved("seed2:9"), shots);
        one_shot((GameRequest){.course = shots % 2 ? NULL : "seed2:9"});
    }
    ck_assert_int_eq(shots_saved("seed2:x"), 0);
    one_shot((GameRequest){"seed2:9", .hole = 2});
    ck_assert_int_eq(shots_saved("seed2:9"), 6);
    one_shot((GameRequest){"seed2:9", .fresh = true});
    ck_assert_int_eq(shots_saved("seed2:9"), 1);
    finish(start((GameRequest){0}));
    Error error;
    ck_assert_ptr_null(game_open(&profile, &(GameRequest){0}, &error));
    ck_assert_int_eq(count_notices(), 0);
}
END_TEST

START_TEST(only_the_first_daily_round_is_ranked)
{
    one_shot((GameRequest){.course = "daily"});
    ck_assert(finish(start((GameRequest){.course = "daily"})));
    ck_assert(!finish(start((GameRequest){.course = "daily"})));
    ck_assert(
        !finish(start((GameRequest){.course = course_id_daily(profile_today(&profile) - 1).name})));
    Stats stats;
    stats_load(&stats, &profile);
    ck_assert(stats.dailies == 1 && stats.streak == 1 && stats.history.count == 3);
    stats_free(&stats);
}
END_TEST

START_TEST(a_head_start_makes_the_daily_unranked)
{
    const GameRequest before[] = {{.course = "daily"},
                                  {"daily", .hole = 9},
                                  {"daily", .mode = MODE_PRACTICE},
                                  {"daily", .mode = MODE_ENDLESS},
                                  {"daily", .players = 2}};
    one_shot(before[_i]);
    ck_assert(!finish(start((GameRequest){"daily", .fresh = true})));
}
END_TEST

START_TEST(help_marks_a_round_and_keeps_it_from_the_records)
{
    Error error;
    Game *game = start((GameRequest){.course = "daily"});
    ck_assert(!make_move(game, MOVE_UNDO));
    if (_i)
        game_shoot(game,
                   &(Settings){.value[SETTING_PREVIEW] = PREVIEW_EASY, .preview_by_option = true},
                   lose, &error);
    else
        ck_assert(make_move(game, MOVE_HINT));
    game_close(game);
    ck_assert(!finish(start((GameRequest){.course = "daily"})));
    Stats stats;
    stats_load(&stats, &profile);
    ck_assert(stats.history.count == 1 && stats.holes == 0 && !stats.best_daily);
    stats_free(&stats);
}
END_TEST

static void travel(int days)
{
    profile.clock.ahead += (int64_t)days * DAY_SECONDS;
}

START_TEST(a_streak_counts_days_in_a_row)
{
    static const int days_on[] = {1, 1, 2, 3, 1, 1};
    for (int i = 0; i < COUNT(days_on); i++) {
        ck_assert(finish(start((GameRequest){.course = "daily"})));
        travel(days_on[i]);
    }
    for (int later = 0; later <= 1; later++, travel(1)) {
        Stats stats;
        stats_load(&stats, &profile);
        ck_assert_int_eq(stats.streak, later ? 0 : 2);
        ck_assert_int_eq(stats.best_streak, 3);
        stats_free(&stats);
    }
}
END_TEST

static RoundSummary summary_of(int course, int over)
{
    return (RoundSummary){.course = (uint64_t)course,
                          .daily = NO_DAY,
                          .fair = true,
                          .generated = true,
                          .par = 24,
                          .strokes = 24 + over};
}

START_TEST(a_handicap_is_the_mean_of_the_last_ten_first_rounds_without_help)
{
    RoundSummary rounds[64];
    Stats stats = {.history = {.rounds = rounds}};
    Progress progress;
    progress_load(&progress, &stats, &profile);
    ck_assert_str_eq(progress_handicap(&progress).text, "none yet");
    /* From 30 over par, a stroke better each time. */
    for (int i = 0; i < 60; i++)
        rounds[i] = summary_of(i, 30 - i);
    static const struct {
        int rounds;
        const char *handicap, *change;
    } steps[] = {{1, "+30.0", "from one round"},
                 {2, "+29.5", "0.5 better in 1 round"},
                 {11, "+24.5", "5.5 better in 10 rounds"},
                 {64, "-24.5", "20.0 better in 20 rounds"}};
    /* A course again, one with help and then without it, and one that is not generated. */
    rounds[60] = summary_of(0, 40);
    rounds[61] = rounds[62] = summary_of(61, 40);
    rounds[61].fair = false;
    rounds[63] = summary_of(63, 40);
    rounds[63].generated = false;
    for (int i = 0; i < COUNT(steps); i++) {
        stats.history.count = steps[i].rounds;
        progress_load(&progress, &stats, &profile);
        ck_assert_str_eq(progress_handicap(&progress).text, steps[i].handicap);
        ck_assert_str_eq(progress_change_text(&progress).text, steps[i].change);
    }
    ck_assert_int_eq(progress.count, TREND_ROUNDS);
    ck_assert_int_eq(progress.trend[0].handicap, 145);
}
END_TEST

START_TEST(medals_are_kept_and_lost_ones_are_found_again_newest_first)
{
    History history;
    Stats stats;
    Progress progress;
    Medal won[2];
    for (int day = 0; day < COUNT(won); day++, travel(1)) {
        Game *game = start((GameRequest){.course = "daily"});
        while (!game_round(game)->finished)
            day ? shoot(game, lose) : sink(game);
        won[day] = match_medal(game_match(game), game_round(game));
        game_close(game);
    }
    ck_assert(won[0] != MEDAL_NONE && won[1] == MEDAL_NONE);
    history_load(&history, &profile);
    ck_assert(history.rounds[0].medal == won[0] && history.rounds[1].medal_known);
    history_free(&history);

    ck_assert_int_eq(unlink(profile_path(&profile, "history").text), 0);
    stats_load(&stats, &profile);
    ck_assert(!stats.history.rounds[0].medal_known && stats.history.rounds[1].medal_known);
    progress_load(&progress, &stats, &profile);
    ck_assert(progress.medals[won[0]] == 1 && progress.medals_pending == 0);
    stats_free(&stats);
}
END_TEST

START_TEST(a_save_of_an_unknown_generator_is_kept_for_a_newer_program)
{
    Buffer text = {0};
    Error error;
    Game *game = start((GameRequest){.course = "daily"});
    shoot(game, lose);
    Path path = saves_path(&profile, game_record(game));
    game_close(game);
    ck_assert(file_read(path.text, &text, &error));
    strstr(text.bytes, "generator 2")[strlen("generator ")] = '9';
    ck_assert(profile_write(&profile, path.text, &text));
    ck_assert_int_eq(shots_saved("daily"), 0);
    assert_contains(profile.notices.bytes, "needs a newer slingstar; it is set aside");
}
END_TEST

START_TEST(the_bots_keep_pace_and_only_an_unaided_round_earns_a_medal)
{
    Game *game = start((GameRequest){.course = "seed2:medal"});
    const Round *round = game_round(game);
    ck_assert(_i == 0 || make_move(game, MOVE_HINT));
    for (int hole = 0; hole < GENERATED_HOLES; hole++) {
        ck_assert_int_eq(game_match(game)->holes, hole);
        ck_assert_int_eq(match_medal(game_match(game), round), MEDAL_NONE);
        sink(game);
    }
    ck_assert_int_eq(match_medal(game_match(game), round), _i ? MEDAL_NONE : MEDAL_GOLD);
    ck_assert_int_le(match_best_known(game_match(game), round), round_totals(round, 0).strokes);
    game_close(game);
    game = start((GameRequest){"seed2:medal", .mode = MODE_PRACTICE});
    ck_assert(!game_match(game)->on);
    game_close(game);
}
END_TEST

START_TEST(stars_keep_the_best_unaided_play)
{
    int stars = 0;
    Game *game = start((GameRequest){"tour", .mode = MODE_STARS, .hole = 1});
    ck_assert(make_move(game, MOVE_HINT));
    sink(game);
    sink(game);
    game_close(game);
    ck_assert(!stars_best(&profile, 1, &stars).done && stars == 0);
    ck_assert(stars_best(&profile, 2, &stars).sunk && stars == 3);
    for (int hole = 1; hole <= 2; hole++) {
        game = start((GameRequest){"tour", .hole = hole});
        shoot(game, lose);
        sink(game);
        game_close(game);
        stars_best(&profile, hole, &stars);
        ck_assert_int_eq(stars, hole == 1 ? 1 : 3);
    }
}
END_TEST

START_TEST(a_better_round_is_a_new_best_and_becomes_the_ghost)
{
    Error error;
    ck_assert(!game_open(&profile, &(GameRequest){"seed2:9", .ghost = "best"}, &error));
    finish(start((GameRequest){.course = "seed2:9"}));
    Game *game = start((GameRequest){.course = "seed2:9"});
    sink(game);
    while (!game_round(game)->finished)
        shoot(game, lose);
    ck_assert(game_status(game).new_best);
    Path file = history_path(&profile, game_record(game)->id);
    game_close(game);

    const GameRequest races[] = {{"seed2:9", .ghost = "best"}, {.ghost = file.text}};
    for (int i = 0; i < COUNT(races); i++) {
        game = start(races[i]);
        int strokes = 0;
        ck_assert_int_gt(game_ghost_shots(game, &strokes).count, 0);
        ck_assert_int_le(strokes, game_round(game)->now.par);
        game_close(game);
    }
    ck_assert(!game_open(&profile, &(GameRequest){"seed2:x", .ghost = file.text}, &error));
    assert_contains(error.text, "another course");
}
END_TEST

/* With a save from before, and with none. */
START_TEST(a_second_game_catches_up_and_the_round_stays_ranked)
{
    if (_i)
        one_shot((GameRequest){.course = "daily"});
    Game *first = start((GameRequest){.course = "daily"});
    Game *second = start((GameRequest){.course = "daily"});
    shoot(first, lose);
    ck_assert(try_shot(second, (Shot){2700, 50, 0}) == MOVE_OVERTAKEN);
    ck_assert(strstr(game_take_news(second).text, "went on elsewhere"));
    ck_assert_int_eq(game_round(second)->move_count, _i + 1);
    ck_assert(!game_catch_up(second) && finish(second));
    ck_assert(game_catch_up(first) && game_round(first)->finished && finish(first));
    ck_assert_int_eq(count_rounds(), 1);
}
END_TEST

/* With a new time stamp, and put back as it was a shot ago. */
START_TEST(a_save_that_a_sync_tool_has_touched_keeps_the_rank)
{
    Buffer text = {0};
    Error error;
    Game *game = start((GameRequest){.course = "daily"});
    shoot(game, lose);
    Path path = saves_path(&profile, game_record(game));
    ck_assert(file_read(path.text, &text, &error));
    if (_i)
        shoot(game, lose);
    ck_assert(profile_write(&profile, path.text, &text));
    ck_assert(try_shot(game, lose) == MOVE_MADE);
    ck_assert_int_eq(game_round(game)->move_count, 2 + _i);
    ck_assert(finish(game));
}
END_TEST

START_TEST(a_lost_rank_is_told_with_its_reason)
{
    static const char *const reasons[] = {"a hint", "the easy preview", "practised"};
    Settings easy = {.value[SETTING_PREVIEW] = PREVIEW_EASY, .preview_by_option = true};
    Aim aim;
    Game *game = start((GameRequest){.course = "daily"});
    game_aim(game, &easy, (Shot){0, 20, 0}, false, &aim);
    ck_assert(game_status(game).ranked && aim.preview.flight.steps == PREVIEW_STEPS);
    ck_assert(strstr(game_take_news(game).text, "will unrank"));
    if (_i == 0)
        make_move(game, MOVE_HINT);
    else if (_i == 1)
        game_aim(game, &easy, lose, true, &aim);
    else
        one_shot((GameRequest){"daily", .hole = 1});
    game_catch_up(game);
    Text news = game_take_news(game);
    assert_contains(news.text, "no longer ranked");
    assert_contains(news.text, reasons[_i]);
    game_close(game);
    game = start((GameRequest){.course = "daily"});
    ck_assert(!game_status(game).ranked);
    news = game_take_news(game);
    assert_contains(news.text, reasons[_i]);
    game_close(game);
}
END_TEST

/* Files may have this many bytes at most. */
static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE,
              &(struct rlimit){bytes < limit.rlim_max ? bytes : limit.rlim_max, limit.rlim_max});
}

/* The disk fills before the first shot, or after it. */
START_TEST(a_ranked_shot_that_cannot_be_stored_is_flown_only_after_a_yes)
{
    bool yes = _i % 2;
    int before = _i / 2;
    Game *game = start((GameRequest){.course = "daily"});
    if (before)
        shoot(game, lose);
    limit_files(0);
    MoveOutcome outcome = try_shot(game, lose);
    int flown = game_round(game)->shot_count;
    game_answer(game, yes);
    MoveOutcome again = try_shot(game, lose);
    limit_files(RLIM_INFINITY);
    ck_assert(outcome == MOVE_QUESTIONED && flown == before);
    ck_assert(again == (yes ? MOVE_MADE : MOVE_QUESTIONED) && game_status(game).not_stored == yes);
    game_close(game);
    game = start((GameRequest){.course = "daily"});
    ck_assert_int_eq(game_round(game)->shot_count, before);
    ck_assert(finish(game) == !yes);
}
END_TEST

START_TEST(stars_that_cannot_be_stored_count_until_the_game_ends)
{
    int stars = 0;
    *profile.data.text = '\0';
    Game *game = start(game_journey(1));
    sink(game);
    ck_assert(stars_best(&profile, 1, &stars).sunk && stars == 3 && game_status(game).not_stored);
    assert_contains(profile.notices.bytes, "set XDG_DATA_HOME");
    game_close(game);
}
END_TEST

START_TEST(an_endless_round_tells_of_its_limit_and_asks_before_a_hint)
{
    Buffer news = {0};
    Game *game = start((GameRequest){"seed2:9", .mode = MODE_ENDLESS});
    ck_assert(game_move(game, game_plain_move(game, MOVE_HINT), &(Error){""}) == MOVE_QUESTIONED);
    assert_contains(game_question(game)->cost.text, "cancel this round's record");
    game_answer(game, false);
    while (!game_round(game)->finished) {
        shoot(game, (Shot){0, 1, 0});
        buffer_text(&news, game_take_news(game).text);
    }
    ck_assert_str_eq(news.bytes, "Picked up: the hole still counts, at 5 over par."
                                 "That makes 10 over par, so this is your last hole."
                                 "Picked up: the hole still counts, at 5 over par.");
    buffer_free(&news);
    game_close(game);
}
END_TEST

START_TEST(a_retry_on_the_tour_keeps_the_holes_before_it)
{
    Game *game = start((GameRequest){"tour", .mode = MODE_STARS, .hole = 1});
    sink(game);
    sink(game);
    ck_assert(make_move(game, MOVE_HINT));
    shoot(game, lose);
    ck_assert(make_move(game, MOVE_RETRY));
    ck_assert_msg(!round_last_try(game_round(game)), "a hinted shot is offered again");
    game_close(game);
    game = start((GameRequest){0});
    sink(game);
    Totals totals = round_totals(game_round(game), 0);
    ck_assert(totals.holes == 3 && totals.strokes == totals.par - 3 &&
              game_status(game).stars == 3);
    game_close(game);
}
END_TEST

START_TEST(a_retry_of_the_last_hole_leaves_the_finished_round_stored)
{
    Game *game = start(game_journey(36));
    sink(game);
    ck_assert(game_round(game)->finished && make_move(game, MOVE_RETRY));
    ck_assert(!finish(game));
    ck_assert_int_eq(count_rounds(), 2);
}
END_TEST

START_TEST(a_retry_remembers_the_shot_from_each_lie)
{
    const Shot first = {0, 1, 0};
    const Shot second = {900, 2, 0};
    Game *whole = start((GameRequest){.course = "tour"});
    shoot(whole, lose);
    shoot(whole, first);
    shoot(whole, second);
    ck_assert_ptr_null(round_last_try(game_round(whole)));
    ck_assert(!make_move(whole, MOVE_RETRY));
    Game *game = game_practise_hole(whole, &(Error){""});
    const Round *round = game_round(game);
    ck_assert(make_move(game, MOVE_RETRY) && shot_equal(round_last_try(round)->shot, first));
    shoot(game, first);
    ck_assert(shot_equal(round_last_try(round)->shot, second));
    ck_assert(make_move(game, MOVE_RETRY));
    shoot(game, second);
    ck_assert_ptr_null(round_last_try(round));
    game_close(game);
    game_close(whole);
}
END_TEST

START_TEST(the_best_line_is_for_a_finished_hole_and_costs_no_rank)
{
    Game *game = start((GameRequest){.course = "daily"});
    ck_assert(!game_may_see_line(game, &(Error){""}));
    while (!game_round(game)->hole_over)
        try_shot(game, lose);
    ck_assert(game_may_see_line(game, &(Error){""}) && game_status(game).ranked);
    game_close(game);
}
END_TEST

START_TEST(a_lock_that_cannot_be_had_is_a_notice)
{
    int lock = profile_lock(&profile);
    ck_assert(lock >= 0 && count_notices() == 0);
    profile_unlock(profile_lock(&profile));
    assert_contains(profile.notices.bytes, "cannot be locked");
    profile_unlock(lock);
}
END_TEST

START_TEST(a_write_that_fails_at_any_byte_leaves_the_old_save)
{
    Game *game = start((GameRequest){.course = "seed2:9"});
    struct rlimit usual;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    shoot(game, lose);
    for (rlim_t limit = 0; limit < 220; limit += 20) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, usual.rlim_max});
        shoot(game, lose);
        setrlimit(RLIMIT_FSIZE, &usual);
        ck_assert_int_eq(shots_saved("seed2:9"), 1);
    }
    ck_assert_int_eq(count_notices(), 1);
    assert_contains(profile.notices.bytes, "Cannot save");
    shoot(game, lose);
    ck_assert_int_eq(shots_saved("seed2:9"), 13);
    game_close(game);
}
END_TEST

static void assert_holds(const char *path, const Buffer *expected)
{
    Buffer text = {0};
    Error error;
    ck_assert_msg(file_read(path, &text, &error), "%s", error.text);
    ck_assert_str_eq(text.bytes, expected->bytes);
    buffer_free(&text);
}

START_TEST(a_damaged_or_newer_file_is_set_aside)
{
    static const char *const kinds[] = {"round", "history", "attempt", "round"};
    finish(start((GameRequest){.course = "seed2:9"}));
    Game *game = start((GameRequest){.course = "daily"});
    shoot(game, lose);
    const Path paths[] = {
        saves_path(&profile, game_record(game)), profile_path(&profile, "history"),
        profile_path(&profile, "attempts/%s", day_text(profile_today(&profile)).text),
        profile_path(&profile, "tour/01.round")};
    game_close(game);
    Buffer text = {0};
    const char *path = paths[_i / 2].text;
    buffer_printf(&text, _i % 2 ? "slingstar %s 99\n" : "slingstar %s 1\n???\n", kinds[_i / 2]);
    Error error;
    ck_assert(file_make_parents(path, 0700, &error) && file_replace(path, &text, &error));

    finish(start((GameRequest){.course = "daily"}));
    game = start((GameRequest){"tour", .hole = 1});
    sink(game);
    game_close(game);
    assert_holds(path_format("%s.unreadable", path).text, &text);
    ck_assert_int_eq(count_notices(), 1);
    assert_contains(profile.notices.bytes, _i % 2 ? "newer" : "set aside");
    ck_assert_int_eq(count_rounds(), 2);
    buffer_free(&text);
}
END_TEST

START_TEST(a_crash_while_finishing_leaves_one_round_and_no_save)
{
    Buffer save = {0};
    Error error;
    Game *game = start((GameRequest){.course = "seed2:9"});
    shoot(game, lose);
    Path path = saves_path(&profile, game_record(game));
    ck_assert(file_read(path.text, &save, &error));
    finish(game);
    ck_assert(profile_write(&profile, path.text, &save));
    ck_assert_int_eq(unlink(profile_path(&profile, "history").text), 0);
    ck_assert_int_eq(shots_saved("seed2:9"), 0);
    ck_assert_int_eq(count_rounds(), 1);
    buffer_free(&save);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_round_resumes_at_every_stroke);
    tcase_add_test(tests, only_the_first_daily_round_is_ranked);
    tcase_add_loop_test(tests, a_head_start_makes_the_daily_unranked, 0, 5);
    tcase_add_loop_test(tests, help_marks_a_round_and_keeps_it_from_the_records, 0, 2);
    tcase_add_test(tests, a_streak_counts_days_in_a_row);
    tcase_add_test(tests, a_handicap_is_the_mean_of_the_last_ten_first_rounds_without_help);
    tcase_add_test(tests, medals_are_kept_and_lost_ones_are_found_again_newest_first);
    tcase_add_test(tests, a_save_of_an_unknown_generator_is_kept_for_a_newer_program);
    tcase_add_loop_test(tests, the_bots_keep_pace_and_only_an_unaided_round_earns_a_medal, 0, 2);
    tcase_add_test(tests, stars_keep_the_best_unaided_play);
    tcase_add_test(tests, a_better_round_is_a_new_best_and_becomes_the_ghost);
    tcase_add_loop_test(tests, a_second_game_catches_up_and_the_round_stays_ranked, 0, 2);
    tcase_add_loop_test(tests, a_save_that_a_sync_tool_has_touched_keeps_the_rank, 0, 2);
    tcase_add_loop_test(tests, a_lost_rank_is_told_with_its_reason, 0, 3);
    tcase_add_test(tests, a_retry_on_the_tour_keeps_the_holes_before_it);
    tcase_add_test(tests, a_retry_of_the_last_hole_leaves_the_finished_round_stored);
    tcase_add_loop_test(tests, a_ranked_shot_that_cannot_be_stored_is_flown_only_after_a_yes, 0, 4);
    tcase_add_test(tests, stars_that_cannot_be_stored_count_until_the_game_ends);
    tcase_add_test(tests, an_endless_round_tells_of_its_limit_and_asks_before_a_hint);
    tcase_add_test(tests, a_retry_remembers_the_shot_from_each_lie);
    tcase_add_test(tests, the_best_line_is_for_a_finished_hole_and_costs_no_rank);
    tcase_add_test(tests, a_lock_that_cannot_be_had_is_a_notice);
    tcase_add_test(tests, a_write_that_fails_at_any_byte_leaves_the_old_save);
    tcase_add_loop_test(tests, a_damaged_or_newer_file_is_set_aside, 0, 8);
    tcase_add_test(tests, a_crash_while_finishing_leaves_one_round_and_no_save);
}
