/* How many key presses a hole takes. The player asks the solver for each shot and plays it with the
 * middling bot's error of hand. A shot costs the fewest presses that lead to it from the offered
 * aim, and one to shoot. The clock of orbits is left out. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generator/course_id.h"
#include "generator/generator.h"
#include "golf/aim.h"
#include "io/pool.h"
#include "screens/golf/aimer.h"
#include "solver/bot.h"
#include "solver/solver.h"

#define COURSES 20
#define HOLES 9
#define NEAR 2 /* degrees, and units of power */

/* A search by breadth through what the real keys do to an aim. */
static int fewest_presses(Shot from, Shot to, int slack)
{
    static Shot queue[360 * SHOT_MAX_POWER];
    static int presses[360][SHOT_MAX_POWER + 1];
    memset(presses, 0, sizeof presses);
    queue[0] = from;
    presses[from.angle / SHOT_DEGREE][from.power] = 1;
    for (int next = 0, count = 1; next < count; next++) {
        Shot at = queue[next];
        int made = presses[at.angle / SHOT_DEGREE][at.power];
        int off = abs(int_wrap((at.angle - to.angle) / SHOT_DEGREE + 180, 360) - 180);
        if (off <= slack && abs(at.power - to.power) <= slack)
            return made - 1;
        for (int action = 0; action < AIM_ACTIONS; action++) {
            Aimer aimer = {.aim = at};
            aimer_nudge(&aimer, action, 1);
            int *known = &presses[aimer.aim.angle / SHOT_DEGREE][aimer.aim.power];
            if (aimer.aim.angle % SHOT_DEGREE == 0 && !*known) {
                *known = made + 1;
                queue[count++] = aimer.aim;
            }
        }
    }
    abort();
}

static int slip(Rng *rng, double deviation)
{
    return (int)lround(rng_real(rng, -1, 1) * deviation * sqrt(3));
}

static Shot next_shot(const Round *round, Rng *rng)
{
    Runner runner = pool_runner();
    Skill skill = bot_skills[BOT_MIDDLING];
    Shot shot = solver_hint(&round->now.layout, round_lie(round), &runner);
    shot.angle -= shot.angle % SHOT_DEGREE;
    Preview dots;
    flight_preview(&dots, &round->now.layout, round_lie(round), shot, PREVIEW_STEPS);
    if (dots.flight.outcome == OUTCOME_SUNK)
        return shot;
    int degrees = slip(rng, skill.degrees);
    return shot_off(shot, degrees * SHOT_DEGREE, slip(rng, skill.power));
}

int main(void)
{
    Runner runner = pool_runner();
    Rng rng = rng_stream(0, 0);
    double shots = 0, exact = 0, near = 0;
    for (int i = 0; i < COURSES * HOLES; i++) {
        CourseId id;
        CourseHole hole;
        Round round = {.mode = MODE_ROUND, .players = 1, .length = 1};
        if (!course_id_parse(text_of("seed2:%d", i / HOLES).text, 0, &id, &(Error){""}))
            abort();
        generator_hole(&id, i % HOLES, &runner, &hole);
        course_put(&round.course, 0, &hole);
        for (round_start(&round); !round.hole_over;) {
            shots++;
            Shot offered = aim_default(&round);
            Shot shot = next_shot(&round, &rng);
            exact += 1 + fewest_presses(offered, shot, 0);
            near += 1 + fewest_presses(offered, shot, NEAR);
            if (!round_apply(&round, move_shot(shot), &(Error){""}))
                abort();
        }
        round_free(&round);
    }
    printf("Key presses, on %d holes of %.1f shots\n", COURSES * HOLES, shots / (COURSES * HOLES));
    printf("%-46s %8.1f\n", "a hole, to the very degree and power", exact / (COURSES * HOLES));
    printf("%-46s %8.1f\n", "a hole, to within 2 of each", near / (COURSES * HOLES));
    printf("%-46s %8d\n", "turning round",
           fewest_presses((Shot){0, 60, 0}, (Shot){SHOT_TURN / 2, 60, 0}, 0));
    return 0;
}
