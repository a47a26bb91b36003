/* How good generator 2's holes are, and what they cost, beside generator 1's. */
#include <stdlib.h>
#include <time.h>

#include "generator/course_id.h"
#include "generator/generator.h"
#include "golf/score.h"
#include "solver/bot.h"
#include "solver/solver.h"

#define SEEDS 100
#define HOLES (SEEDS * GENERATED_HOLES)
#define WINDOW 12 /* courses, within which a hole must not come back */
#define TWIN 15.0 /* from a part to its twin */
#define ATTEMPTS 3

typedef enum {
    TURNING,
    SHARP,
    REPEATS,
    LEAST_LONG,
    MOST_SHORT,
    PARS,
    ACES,
    LOST,
    FREE,
    NOVICE,
    MIDDLING,
    EXPERT,
    OPENER,
    FIGURES
} Figure;

static const char *const rows[FIGURES][2] = {
    {"turning of the most bent shot, median", "90 or more"},
    {"holes where it is 135 or more, %", "33 or more"},
    {"holes that repeat within 12 courses, %", "under 3"},
    {"par 4s and 5s in a round, fewest", "1 or more"},
    {"par 2s in a round, most", "4 or fewer"},
    {"middling bot: par or better, %", "50 to 70"},
    {"  aces, %", "under 15"},
    {"  shots lost, %", "under 15"},
    {"  second shots that sink in the dots, %", ""},
    {"a round against par: novice bot", ""},
    {"  middling", ""},
    {"  expert", ""},
    {"hole 1, worst, ms of CPU", ""}};

static double cpu_ms(void)
{
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

static double make(int version, int number, Lanes lanes, CourseHole *hole)
{
    CourseId id;
    Error error;
    if (!course_id_parse(
            text_of("%s%d", generator_find(version)->seed_prefix, number / GENERATED_HOLES).text, 0,
            &id, &error))
        abort();
    double start = cpu_ms();
    generator_hole(&id, number % GENERATED_HOLES, &(Runner){.lanes = lanes}, hole);
    return cpu_ms() - start;
}

/* A belt is where its middle is. */
static Vec place_of(const Hole *hole, Disc disc)
{
    return disc.object.kind == OBJECT_BELT ? belt_point(&hole->belts[disc.object.index], 0.5)
                                           : disc.centre;
}

/* Bits of `mirror` turn x and y. */
static bool has_twins(const Hole *a, const Hole *b, int mirror)
{
    for (int i = 0; i < hole_disc_count(a); i++) {
        Disc part = hole_disc(a, i);
        Vec at = place_of(a, part);
        at = vec(mirror & 1 ? FIELD_WIDTH - at.x : at.x, mirror & 2 ? FIELD_HEIGHT - at.y : at.y);
        bool found = false;
        for (int j = 0; j < hole_disc_count(b) && !found; j++) {
            Disc twin = hole_disc(b, j);
            found = object_keyword(a, part.object) == object_keyword(b, twin.object) &&
                    vec_within(at, place_of(b, twin), TWIN);
        }
        if (!found)
            return false;
    }
    return true;
}

static bool repeats(const CourseHole *holes, int number)
{
    int first = int_max(number / GENERATED_HOLES - (WINDOW - 1), 0) * GENERATED_HOLES;
    for (int other = first; other < number; other++)
        for (int mirror = 0; mirror < 4; mirror++)
            if (has_twins(&holes[number].layout, &holes[other].layout, mirror) &&
                has_twins(&holes[other].layout, &holes[number].layout, mirror))
                return true;
    return false;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure_lines(const CourseHole *holes, double *figures)
{
    double turns[HOLES];
    figures[LEAST_LONG] = GENERATED_HOLES;
    for (int i = 0, longs = 0, shorts = 0; i < HOLES; i++) {
        const Hole *hole = &holes[i].layout;
        turns[i] = solution_turning(hole, solver_solve(hole, lie_tee(hole), NULL));
        figures[SHARP] += 100.0 * (turns[i] >= 135) / HOLES;
        figures[REPEATS] += 100.0 * repeats(holes, i) / HOLES;
        longs += holes[i].par >= 4;
        shorts += holes[i].par == 2;
        if ((i + 1) % GENERATED_HOLES == 0) {
            figures[LEAST_LONG] = fmin(figures[LEAST_LONG], longs);
            figures[MOST_SHORT] = fmax(figures[MOST_SHORT], shorts);
            longs = shorts = 0;
        }
    }
    qsort(turns, sizeof turns / sizeof *turns, sizeof *turns, ascending);
    figures[TURNING] = turns[HOLES / 2];
}

static void measure_play(const CourseHole *holes, double *figures)
{
    int shots = 0;
    int seconds = 0;
    for (int i = 0; i < HOLES * ATTEMPTS * BOTS; i++) {
        const CourseHole *hole = &holes[i / BOTS / ATTEMPTS];
        BotScore score = bot_play(&hole->layout, bot_skills[i % BOTS], hole->par + PICK_UP_OVER_PAR,
                                  i / BOTS % ATTEMPTS);
        figures[NOVICE + i % BOTS] += (double)(score.strokes - hole->par) / SEEDS / ATTEMPTS;
        if (i % BOTS != BOT_MIDDLING)
            continue;
        figures[PARS] += 100.0 * (score.strokes <= hole->par) / HOLES / ATTEMPTS;
        figures[ACES] += 100.0 * (score.strokes == 1) / HOLES / ATTEMPTS;
        figures[LOST] += 100 * score.lost;
        figures[FREE] += 100 * score.free_second;
        shots += score.shots;
        seconds += score.shots > 1;
    }
    figures[LOST] /= shots;
    figures[FREE] /= seconds;
}

int main(void)
{
    static CourseHole holes[2][HOLES];
    double figures[2][FIGURES] = {{0}};
    double cpu[LANES_COUNT][2] = {{0}};
    /* By turns, so that a busy moment slows both. */
    for (int i = 0; i < 2 * HOLES; i++) {
        for (Lanes lanes = LANES_NEON; lanes < LANES_COUNT; lanes++)
            cpu[lanes][i % 2] +=
                batch_has(lanes) ? make(1 + i % 2, i / 2, lanes, &holes[i % 2][i / 2]) / SEEDS : 0;
        if (i / 2 % GENERATED_HOLES == 0 || holes[i % 2][i / 2].par == 0)
            figures[i % 2][OPENER] = fmax(figures[i % 2][OPENER],
                                          make(1 + i % 2, i / 2, LANES_BEST, &holes[i % 2][i / 2]));
    }
    for (int i = 0; i < 2; i++) {
        measure_lines(holes[i], figures[i]);
        measure_play(holes[i], figures[i]);
    }
    printf("\n%-42s %7s %7s  %s\n", "over 100 seeds, by generator", "1", "2", "target");
    for (Figure i = 0; i < FIGURES; i++)
        printf("%-42s %7.1f %7.1f  %s\n", rows[i][0], figures[0][i], figures[1][i], rows[i][1]);
    for (Lanes lanes = LANES_NEON; lanes < LANES_COUNT; lanes++)
        if (batch_has(lanes))
            printf("a course with %-7s, ms of CPU           %7.1f %7.1f  %.2f of it; 0.5 or less\n",
                   batch_lanes_name(lanes), cpu[lanes][0], cpu[lanes][1],
                   cpu[lanes][1] / cpu[lanes][0]);
    return 0;
}
