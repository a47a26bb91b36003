/* The aim that a turn starts with, on seeded holes. */
#include "golf/aim.h"

#include "generator/course_id.h"
#include "generator/generator.h"
#include "lib/unit.h"

#define COURSES 6
#define ROUNDS_A_HOLE 40

static Outcome outcome_of(const Round *round, Shot shot)
{
    Flight flight;
    flight_simulate(&flight, &round->now.layout, round_lie(round), shot, NULL);
    return flight.outcome;
}

/* Plays wild shots to the hole's end, and returns how many landings it has checked. */
static int check_wild_round(const CourseHole *hole, Rng *rng)
{
    Round round = {.mode = MODE_PRACTICE, .players = 1, .length = 1};
    int landings = 0;
    course_put(&round.course, 0, hole);
    for (round_start(&round); !round.hole_over;) {
        Shot wild = {.angle = rng_int(rng, 0, SHOT_TURN - 1)};
        wild.power = rng_int(rng, 10, 70);
        unit_shoot(&round, wild);
        if (round.hole_over)
            break;
        Shot offered = aim_default(&round);
        if (round.last.flight.outcome == OUTCOME_LOST) {
            ck_assert(shot_equal(offered, wild));
        } else if (!round_last_try(&round)) {
            landings += round.last.flight.outcome == OUTCOME_LANDED;
            ck_assert_msg(outcome_of(&round, offered) != OUTCOME_LOST, "%s after %s",
                          shot_text(offered).text, shot_text(wild).text);
            /* Only an aim that was moved to stay on the field has another power. */
            ck_assert(offered.power == 60 || outcome_of(&round, offered) != OUTCOME_SUNK);
            if (rng_int(rng, 0, 3) == 0) {
                ck_assert(round_apply(&round, (Move){.kind = MOVE_UNDO}, &(Error){""}));
                ck_assert(shot_equal(aim_default(&round), wild));
            }
        }
    }
    round_free(&round);
    return landings;
}

START_TEST(the_aim_after_a_landing_stays_on_the_field_and_a_try_is_offered_again)
{
    Rng rng = rng_stream(0, (uint64_t)_i);
    CourseId id;
    int landings = 0;
    ck_assert(course_id_parse(text_of("%s%d", _i % 2 ? "seed:" : "seed2:", _i).text, 0, &id,
                              &(Error){""}));
    for (int index = 0; index < 9; index++) {
        CourseHole hole;
        generator_hole(&id, index, NULL, &hole);
        for (int i = 0; i < ROUNDS_A_HOLE; i++)
            landings += check_wild_round(&hole, &rng);
    }
    ck_assert_int_gt(landings, 100);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_loop_test(
        tests, the_aim_after_a_landing_stays_on_the_field_and_a_try_is_offered_again, 0, COURSES);
}
