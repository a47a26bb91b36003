/* How the bots score and how Kit's holes end, with and without mulligans, and what they cost. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/trig.h"
#include "generator/course_id.h"
#include "solver/learner.h"
#include "solver/prepare.h"

#define SEEDS 100
#define MULLIGANS 5

typedef enum {
    TAP_INS,
    CURVES,
    SPENT,
    OVER_PAR, /* one for each bot */
    IN_ORDER = OVER_PAR + BOTS,
    EXPERT_UNDER_PAR,
    GIVEN_UP,
    MEAN_MS,
    WORST_MS,
    FIGURES
} Figure;

static const char *const rows[FIGURES][2] = {
    {"Kit's holes that end with a tap-in, %", "35 at most"},
    {"  with a long shot that turns 90 degrees, %", "45 or more"},
    {"mulligans that Kit spends in a round", ""},
    {"a round against par: Pip", ""},
    {"  Kit", ""},
    {"  Zed", ""},
    {"rounds with Zed, Kit and Pip in order, %", ""},
    {"rounds with Zed under par, %", ""},
    {"holes given up as too much work, in all", ""},
    {"all three on a hole, mean, ms of CPU", ""},
    {"  worst", ""}};

static double cpu_ms(void)
{
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

/* A turn to the left cancels one to the right, so that a wiggle is no curve. */
static void measure_finish(const Hole *hole, Lie lie, Shot shot, double *figures)
{
    Flight flight;
    double turn = 0;
    flight_launch(&flight, hole, lie, shot);
    for (Vec before = vec_unit(flight.velocity); flight_step(&flight);
         before = vec_unit(flight.velocity))
        turn += vec_cross(before, vec_unit(flight.velocity)) / TRIG_RADIANS;
    if (flight.outcome != OUTCOME_SUNK)
        return;
    figures[TAP_INS] += 100.0 * (flight.steps <= PREVIEW_STEPS) / GENERATED_HOLES;
    figures[CURVES] += 100.0 * (flight.steps > PREVIEW_STEPS && fabs(turn) >= 90) / GENERATED_HOLES;
}

static int play_without(const CourseHole *hole, int bot, double *figures)
{
    BotScore score = bot_play(&hole->layout, bot_skills[bot], hole->par + PICK_UP_OVER_PAR, 0);
    if (bot == BOT_MIDDLING)
        measure_finish(&hole->layout, score.last_lie, score.last_shot, figures);
    return score.strokes;
}

static int play_with(const CourseHole *hole, int bot, int *stock, int holes_left, double *figures)
{
    LearnerScore score = learner_play(hole, bot, *stock, holes_left);
    *stock = score.mulligans;
    figures[GIVEN_UP] += score.gave_up * SEEDS;
    if (bot != BOT_MIDDLING)
        return score.strokes;
    Lie lie = lie_tee(&hole->layout);
    for (const Move *move = score.moves; move < score.moves + score.move_count - 1; move++)
        if (move->kind == MOVE_UNDO)
            figures[SPENT]++;
        else if (move[1].kind != MOVE_UNDO)
            lie = lie_after(&hole->layout, lie, move->shot);
    measure_finish(&hole->layout, lie, score.moves[score.move_count - 1].shot, figures);
    return score.strokes;
}

/* Adds one round to the figures. */
static void play_round(const Course *course, int mulligans, double *figures)
{
    int over[BOTS] = {0};
    int stocks[BOTS] = {mulligans, mulligans, mulligans};
    for (int i = 0; i < course->count; i++) {
        CourseHole hole;
        course_get(course, i, &hole);
        double start = cpu_ms();
        for (int bot = 0; bot < BOTS; bot++)
            over[bot] +=
                (mulligans ? play_with(&hole, bot, &stocks[bot], course->count - i, figures)
                           : play_without(&hole, bot, figures)) -
                hole.par;
        figures[MEAN_MS] += (cpu_ms() - start) / course->count;
        figures[WORST_MS] = fmax(figures[WORST_MS], (cpu_ms() - start) * SEEDS);
    }
    for (int bot = 0; bot < BOTS; bot++)
        figures[OVER_PAR + bot] += over[bot];
    figures[IN_ORDER] +=
        100 * (over[BOT_EXPERT] < over[BOT_MIDDLING] && over[BOT_MIDDLING] < over[BOT_NOVICE]);
    figures[EXPERT_UNDER_PAR] += 100 * (over[BOT_EXPERT] < 0);
}

/* With `more` mulligans than the course has. */
static void play_course(const char *name, int more, double *figures)
{
    CourseId id;
    Course course;
    if (!course_id_parse(name, 0, &id, &(Error){""}))
        abort();
    prepare_course(&course, &id, 0, GENERATED_HOLES, NULL);
    play_round(&course, course.mulligans + more, figures);
    course_free(&course);
}

int main(void)
{
    double figures[3][FIGURES] = {{0}};
    for (int i = 0; i < SEEDS; i++) {
        play_course(text_of("seed2:%d", i).text, 0, figures[0]);
        play_course(text_of("seed2:%d", i).text, MULLIGANS, figures[1]);
        play_course(text_of("seed3:%d", i).text, 0, figures[2]);
    }
    printf("\n%-45s %7s %7s %7s  %s\n", text_of("over %d seeds", SEEDS).text, "seed2",
           text_of("with %d", MULLIGANS).text, "seed3", "target");
    for (Figure i = 0; i < FIGURES; i++)
        printf("%-45s %7.1f %7.1f %7.1f  %s\n", rows[i][0], figures[0][i] / SEEDS,
               figures[1][i] / SEEDS, figures[2][i] / SEEDS, rows[i][1]);
    return 0;
}
