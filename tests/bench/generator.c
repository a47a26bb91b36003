/* How good each generator's holes are, and what they cost. */
#include <stdlib.h>
#include <time.h>

#include "core/trig.h"
#include "generator/course_id.h"
#include "generator/generator.h"
#include "generator/v2/router.h"
#include "search/sinking.h"
#include "search/survey.h"
#include "solver/solver.h"

#define SEEDS 100
#define HOLES (SEEDS * GENERATED_HOLES)
#define WINDOW 12 /* courses, within which a hole must not come back */
#define TWIN 15.0 /* from a part to its twin */
#define GENERATORS 3
#define LANDINGS 12 /* from which a second way is looked for */

typedef enum {
    BODIES,
    ORBITS,
    WORMHOLES,
    BELTS,
    BEACONS,
    TWO_WAYS,
    TURNING,
    REPEATS,
    UNDER_PAR,
    LUCKY,
    OPENER,
    FIGURES
} Figure;

static const char *const rows[FIGURES][2] = {
    {"holes with three or more bodies, %", "60 or more"},
    {"  with something that orbits", "25 or more"},
    {"  with a wormhole", "15 or more"},
    {"  with a belt", "40 at most"},
    {"  with a beacon", "30 at most"},
    {"  with ways on both sides of a body", "50 or more"},
    {"turning of the most bent shot, median", "110 or more"},
    {"holes that repeat within 12 courses, %", "under 3"},
    {"holes where the solver finds a lower par, %", ""},
    {"tee shots that sink, mean, %", ""},
    {"hole 1, worst, ms of CPU", "30 at most"}};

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

/* By how many degrees a way goes round a point. A wormhole counts as the straight line. */
static double winding(const Hole *hole, Solution way, Vec point)
{
    static Vec path[FLIGHT_MAX_STEPS];
    double degrees = 0, bearing = trig_bearing(vec_sub(hole->tee, point));
    Lie lie = lie_tee(hole);
    for (int i = 0; i < way.count; i++) {
        Flight flight;
        flight_simulate(&flight, hole, lie, way.shots[i], path);
        for (int step = 0; step < flight.steps; step++) {
            double next = trig_bearing(vec_sub(path[step], point));
            degrees += remainder(next - bearing, 360);
            bearing = next;
        }
        lie = flight_lie(&flight);
    }
    return degrees;
}

/* Ways with the same ends pass a body on different sides if their windings are a turn apart. */
static bool part_at_a_body(const Hole *hole, Solution a, Solution b)
{
    for (const Planet *body = hole->planets; body < hole->planets + hole->planet_count; body++)
        if (!planet_moves(body) &&
            fabs(winding(hole, a, body->centre) - winding(hole, b, body->centre)) > 180)
            return true;
    return false;
}

/* It tries a few fair landings from the tee, and the router's way on from each. */
static bool has_second_way(const CourseHole *whole, Solution best)
{
    static RoughSurvey survey;
    const Hole *hole = &whole->layout;
    ShotSearch search = search_open(hole, NULL);
    Lie tee = lie_tee(hole);
    survey_fill(&survey, &(Rough){hole, tee, 0, LANES_BEST, 0});
    for (int i = 0, landings = 0; i < survey.count && landings < LANDINGS; i++) {
        int cell = i * 611 % survey.count; /* a stride that visits every cell, far apart */
        Shot first = survey.shots[cell];
        if (survey.guesses[cell].ending.place < REST_PLANET || !search_is_fair(&search, tee, first))
            continue;
        landings++;
        Solution rest = router_solve(&search, lie_after(hole, tee, first), ROUTER_NARROW,
                                     int_min(whole->par, SOLUTION_MAX_SHOTS) - 1, NULL);
        Solution way = {1 + rest.count, {first, rest.shots[0], rest.shots[1], rest.shots[2]}};
        if (rest.count && part_at_a_body(hole, best, way))
            return true;
    }
    return false;
}

static void measure(const CourseHole *holes, double *figures)
{
    double turns[HOLES];
    for (int i = 0; i < HOLES; i++) {
        const Hole *hole = &holes[i].layout;
        Solution best = solver_solve(hole, lie_tee(hole), NULL);
        const double shares[] = {
            [BODIES] = hole->planet_count >= 3,     [ORBITS] = hole_moves(hole),
            [WORMHOLES] = hole->wormhole_count > 0, [BELTS] = hole->belt_count > 0,
            [BEACONS] = hole->beacon_count > 0,     [TWO_WAYS] = has_second_way(&holes[i], best),
            [REPEATS] = repeats(holes, i),          [UNDER_PAR] = solution_par(best) < holes[i].par,
            [LUCKY] = sinking_rate(hole, NULL)};
        for (int figure = 0; figure < COUNT(shares); figure++)
            figures[figure] += 100 * shares[figure] / HOLES;
        turns[i] = solution_turning(hole, best);
    }
    qsort(turns, sizeof turns / sizeof *turns, sizeof *turns, ascending);
    figures[TURNING] = turns[HOLES / 2];
}

int main(void)
{
    static CourseHole holes[GENERATORS][HOLES];
    double figures[GENERATORS][FIGURES] = {{0}};
    double cpu[LANES_COUNT][GENERATORS] = {{0}};
    /* By turns, so that a busy moment slows them all. */
    for (int i = 0; i < GENERATORS * HOLES; i++) {
        int version = i % GENERATORS, number = i / GENERATORS;
        CourseHole *hole = &holes[version][number];
        for (Lanes lanes = LANES_NEON; lanes < LANES_COUNT; lanes++)
            cpu[lanes][version] +=
                batch_has(lanes) ? make(1 + version, number, lanes, hole) / SEEDS : 0;
        if (number % GENERATED_HOLES == 0 || hole->par == 0)
            figures[version][OPENER] =
                fmax(figures[version][OPENER], make(1 + version, number, LANES_BEST, hole));
    }
    for (int version = 1; version < GENERATORS; version++)
        measure(holes[version], figures[version]);
    printf("\n%-44s %7s %7s  %s\n", "over 100 seeds, by generator", "2", "3", "target");
    for (Figure i = 0; i < FIGURES; i++)
        printf("%-44s %7.1f %7.1f  %s\n", rows[i][0], figures[1][i], figures[2][i], rows[i][1]);
    for (Lanes lanes = LANES_NEON; lanes < LANES_COUNT; lanes++)
        if (batch_has(lanes))
            printf("%-44s %7.2f %7.2f  1 at most; generator 1 takes %.0f ms\n",
                   text_of("CPU against generator 1, with %s", batch_lanes_name(lanes)).text,
                   cpu[lanes][1] / cpu[lanes][0], cpu[lanes][2] / cpu[lanes][0], cpu[lanes][0]);
    return 0;
}
