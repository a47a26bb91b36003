/* The lab's medals: their runs, what cannot win one, and the bests that hold them. */
#include "lib/unit.h"

#include <stdlib.h>

#include "formats/lab_files.h"
#include "lab_records/bests.h"

#define LEAST_GAP (STEPS_PER_SECOND / 6)

static Challenge built_in(ChallengeKind kind, int index)
{
    int count = 0;
    Challenge *list = lab_bests_challenges(kind, &count);
    Challenge challenge = list[index];
    free(list);
    return challenge;
}

static LabRun medal_run(const Challenge *challenge, Medal medal)
{
    Taps taps = lab_medals_taps(challenge, medal);
    for (int i = 0; i + 1 < taps.count; i++)
        ck_assert_int_ge(taps.list[i].steps, LEAST_GAP);
    return lab_run_judge(challenge, taps_play(&taps, challenge));
}

START_TEST(each_medal_is_won_by_its_own_taps_and_is_clearly_quicker_than_the_last)
{
    int count = 0;
    Challenge *list = lab_bests_challenges((ChallengeKind)_i, &count);
    for (int i = 0; i < count; i++) {
        Medals medals = lab_medals(&list[i]);
        ck_assert_msg(medals.steps[MEDAL_BRONZE] > 0, "%s has no medals", list[i].name);
        for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
            LabRun run = medal_run(&list[i], medal);
            ck_assert_msg(run.medal == medal && run.timing.steps == medals.steps[medal], "%s, %s",
                          list[i].name, lab_medals_word(medal));
            ck_assert(medal == MEDAL_GOLD || medals.steps[medal + 1] * 1.1 < medals.steps[medal]);
            run.timing.steps++;
            ck_assert_int_eq(lab_medals_won(&medals, &run.timing), medal - 1);
            tape_free(&run.tape);
        }
    }
    free(list);
}
END_TEST

/* Holds the power's key from one step to another, as a terminal with key-ups allows. */
static Timing press_once(const Challenge *challenge, int from, int to, int longest)
{
    Timing timing = {0};
    Pilot pilot = {0};
    Race race;
    race_start(&race, challenge);
    while (race.state == RACE_RUNNING && race.steps < longest) {
        pilot_hold(&pilot, PILOT_MORE, race.steps >= from && race.steps < to);
        taps_prepare_pilot(&pilot, &race);
        timing_step(&timing, &race, pilot_step(&pilot, &race.vehicle));
    }
    return timing;
}

START_TEST(no_track_is_driven_in_a_medals_time_without_steering)
{
    int count = 0;
    Challenge *list = lab_bests_challenges(CHALLENGE_TRIAL, &count);
    for (int i = 0; i < count; i++) {
        int bronze = lab_medals(&list[i]).steps[MEDAL_BRONZE];
        ck_assert_int_eq(press_once(&list[i], 0, bronze, bronze).state, RACE_RUNNING);
    }
    free(list);
}
END_TEST

/* The jets that steady a ship after a bump must not pass for steering. */
START_TEST(no_flight_with_one_key_wins_a_medal)
{
    int count = 0;
    int finishes = 0;
    Challenge *list = lab_bests_challenges(CHALLENGE_FLIGHT, &count);
    for (int i = 0; i < count; i++) {
        Medals medals = lab_medals(&list[i]);
        for (int wait = 0; wait <= (hole_moves(&list[i].hole) ? 90 : 0); wait += 30) {
            for (int burn = 20; burn <= 4 * STEPS_PER_SECOND; burn += 20) {
                Timing timing = press_once(&list[i], wait, wait + burn, medals.steps[MEDAL_BRONZE]);
                if (timing.steered || lab_medals_won(&medals, &timing) != MEDAL_NONE)
                    ck_abort_msg("%s: a burn of %d after %d", list[i].name, burn, wait);
                finishes += timing.state == RACE_FINISHED;
            }
        }
    }
    ck_assert_int_gt(finishes, 0);
    free(list);
}
END_TEST

static LabRun straight_run(const Challenge *flight, int token_turn)
{
    Taps taps = {{{PILOT_MORE, token_turn}, {PILOT_LEFT, 0}}, token_turn ? 2 : 1};
    return lab_run_judge(flight, taps_play(&taps, flight));
}

START_TEST(a_token_turn_does_not_make_a_straight_burn_a_medal)
{
    for (int index = 0; index <= 4; index += 4) {
        Challenge flight = built_in(CHALLENGE_FLIGHT, index);
        LabRun run = straight_run(&flight, index ? 340 : 230);
        ck_assert(run.timing.steered && run.flaw == FLAW_TOO_FAST && run.medal == MEDAL_NONE);
        tape_free(&run.tape);
    }
}
END_TEST

static int steps_in(const char *path)
{
    Run run;
    ck_assert(lines_load(path, run_file_read, &run, &(Error){""}));
    int steps = run.tape.steps;
    tape_free(&run.tape);
    return steps;
}

/* In each order of a straight burn, a bronze and a silver. */
START_TEST(a_medal_and_a_quicker_run_with_a_flaw_are_both_kept)
{
    char directory[] = "medals-XXXXXX";
    Profile profile = {.data = path_format("%s/data", mkdtemp(directory))};
    Challenge flight = built_in(CHALLENGE_FLIGHT, 0);
    LabRun runs[] = {straight_run(&flight, 0), medal_run(&flight, MEDAL_BRONZE),
                     medal_run(&flight, MEDAL_SILVER)};
    Path file;
    for (int i = 0; i < COUNT(runs); i++)
        lab_bests_store(&profile, &flight, &runs[int_wrap(_i + (_i < 3 ? i : -i), 3)].tape);
    LabRun best = lab_bests_find(&profile, &flight, &file);
    ck_assert_int_eq(best.medal, MEDAL_SILVER);
    ck_assert_int_eq(steps_in(file.text), runs[2].tape.steps);
    ck_assert_int_eq(steps_in(profile_path(&profile, "lab/f77c40a9a4526775.run").text),
                     runs[0].tape.steps);
    tape_free(&best.tape);
    for (int i = 0; i < COUNT(runs); i++)
        tape_free(&runs[i].tape);
    profile_close(&profile);
}
END_TEST

START_TEST(laps_add_up_to_the_time)
{
    Challenge trial = built_in(CHALLENGE_TRIAL, 4);
    LabRun run = medal_run(&trial, MEDAL_GOLD);
    const int *laps = run.timing.laps;
    ck_assert_int_eq(run.timing.lap_count, 3);
    ck_assert_int_eq(laps[0] + laps[1] + laps[2], run.timing.steps);
    ck_assert_int_eq(timing_best_lap(&run.timing), int_min(laps[1], laps[2]));
    tape_free(&run.tape);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(tests,
                        each_medal_is_won_by_its_own_taps_and_is_clearly_quicker_than_the_last,
                        CHALLENGE_TRIAL, CHALLENGE_FLIGHT + 1);
    tcase_add_test(tests, no_track_is_driven_in_a_medals_time_without_steering);
    tcase_add_test(tests, no_flight_with_one_key_wins_a_medal);
    tcase_add_test(tests, a_token_turn_does_not_make_a_straight_burn_a_medal);
    tcase_add_loop_test(tests, a_medal_and_a_quicker_run_with_a_flaw_are_both_kept, 0, 6);
    tcase_add_test(tests, laps_add_up_to_the_time);
}
