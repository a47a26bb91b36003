/* The rough physics, and the two that search with it: the router and the bots. */
#include "lib/unit.h"

#include "search/distance.h"
#include "search/survey.h"
#include "solver/bot.h"
#include "solver/solver.h"

static const char everything[] =
    "tee 20 140\nblackhole 75 25\nplanet 50 95 11\nrepulsor 85 120 7\n"
    "planet 30 45 5 orbit 12 7 0\nwormhole 10 100 88 70\nbelt 40 150 80 150 -8\n"
    "belt 60 8 95 8\nnebula 60 55 12\nbeacon 28 110\n";

START_TEST(the_rough_physics_ends_most_shots_as_the_true_one_does)
{
    static RoughSurvey survey;
    Hole hole = unit_hole(everything);
    int alike = 0;
    int places[REST_NEBULA + 1] = {0};
    survey_fill(&survey, &(Rough){&hole, lie_tee(&hole), 90, LANES_BEST, 0});
    for (int cell = 0; cell < survey.count; cell++) {
        Flight flight;
        const Guess *guess = &survey.guesses[cell];
        flight_simulate(&flight, &hole, lie_tee(&hole), survey.shots[cell], NULL);
        alike += ending_equal(guess->ending, search_ending(&flight)) &&
                 guess->lost == (flight.outcome == OUTCOME_LOST);
        places[guess->ending.place]++;
    }
    ck_assert_int_gt(alike, survey.count * 95 / 100);
    ck_assert(places[REST_PLANET] && places[REST_BELT] && places[REST_NEBULA]);
}
END_TEST

START_TEST(distance_goes_round_a_belt_and_by_a_dark_beacon)
{
    static Distances distances;
    Hole hole = unit_hole("tee 20 100\nblackhole 20 60\nbelt 0 80 80 80\nbeacon 20 10\n");
    distances_measure(&distances, &hole);
    int open = distance_left(&distances, hole.tee, vec(0, 0), 1);
    ck_assert(open > 120 && open < 160);
    ck_assert_int_gt(distance_left(&distances, hole.tee, vec(0, 0), 0), open + 50);
}
END_TEST

START_TEST(a_solution_lights_every_beacon_and_a_hint_begins_it)
{
    Hole hole = unit_hole(everything);
    Solution solution = solver_solve(&hole, lie_tee(&hole), NULL);
    ck_assert(solution.count > 0 && solution_sinks(&hole, lie_tee(&hole), solution));
    ck_assert(shot_equal(solver_hint(&hole, lie_tee(&hole), NULL), solution.shots[0]));
}
END_TEST

START_TEST(a_corridor_is_solved_by_landing_on_its_belts)
{
    Hole hole = unit_hole("tee 15 145\nblackhole 15 15\nbelt 0 110 65 110\nbelt 35 60 100 60\n"
                          "belt 97 63 97 158\nbelt 3 30 3 107\n");
    Solution solution = solver_solve(&hole, lie_tee(&hole), NULL);
    ck_assert(solution.count == 3 && solution_sinks(&hole, lie_tee(&hole), solution));
}
END_TEST

START_TEST(a_walled_black_hole_has_no_solution_and_a_bot_gives_up)
{
    Hole hole = unit_hole("tee 50 140\nblackhole 50 20\nbelt 0 60 100 60\n");
    ck_assert_int_eq(solver_solve(&hole, lie_tee(&hole), NULL).count, 0);
    BotScore score = bot_play(&hole, bot_skills[BOT_EXPERT], 7, 0);
    ck_assert(!score.sunk && score.strokes == 7);
}
END_TEST

START_TEST(a_better_bot_takes_fewer_strokes)
{
    Hole hole = unit_hole("tee 50 140\nblackhole 50 30\nplanet 50 80 12\nbelt 20 12 80 12 -8\n");
    int totals[BOTS] = {0};
    for (int i = 0; i < 60 * BOTS; i++)
        totals[i % BOTS] += bot_play(&hole, bot_skills[i % BOTS], 7, i / BOTS).strokes;
    ck_assert_int_gt(totals[BOT_NOVICE], totals[BOT_MIDDLING]);
    ck_assert_int_gt(totals[BOT_MIDDLING], totals[BOT_EXPERT]);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, the_rough_physics_ends_most_shots_as_the_true_one_does);
    tcase_add_test(tests, distance_goes_round_a_belt_and_by_a_dark_beacon);
    tcase_add_test(tests, a_solution_lights_every_beacon_and_a_hint_begins_it);
    tcase_add_test(tests, a_corridor_is_solved_by_landing_on_its_belts);
    tcase_add_test(tests, a_walled_black_hole_has_no_solution_and_a_bot_gives_up);
    tcase_add_test(tests, a_better_bot_takes_fewer_strokes);
}
