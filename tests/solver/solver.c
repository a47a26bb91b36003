/* The solver, and the holes that it proves: generated ones and the Tour's. Every claim is checked
 * again here by the words of the rules, with scalar flights. */
#include "lib/unit.h"

#include <stdlib.h>

#include "formats/course_file.h"
#include "generator/v1/beam.h"
#include "generator/v1/nearmiss.h"
#include "generator/v1/v1.h"
#include "io/builtin.h"
#include "io/pool.h"
#include "search/sinking.h"
#include "solver/shotmap.h"
#include "solver/solver.h"

#define COURSES 24
#define RANDOM_HOLES 16
#define FIRST_CHAPTER 6 /* holes of the Tour */
#define OPEN_HOLE "tee 50 140\nblackhole 50 30\n"
#define LANDING_HOLE                                                                               \
    "tee 56 146\nblackhole 82 18\nrepulsor 84 46 10\nrepulsor 58 48 10\nplanet 20 24 11\n"

static Course load_tour(const char *name)
{
    const Builtin *file = builtin_find(name);
    Course tour;
    Error error;
    ck_assert_msg(course_file_parse(&tour, file->name, file->bytes, file->size, &error), "%s",
                  error.text);
    return tour;
}

static Flight fly(const Hole *hole, Lie from, Shot shot)
{
    Flight flight;
    flight_simulate(&flight, hole, from, shot, NULL);
    return flight;
}

static bool shot_is_fair(const Hole *hole, Lie from, Shot shot)
{
    static const Shot errors[] = {{-10, 0, 0}, {10, 0, 0}, {0, -2, 0}, {0, -1, 0},
                                  {0, 1, 0},   {0, 2, 0},  {0, 0, -6}, {0, 0, 6}};
    Flight meant = fly(hole, from, shot);
    if (shot.angle % 10 != 0 || (meant.outcome != OUTCOME_SUNK && meant.outcome != OUTCOME_LANDED))
        return false;
    for (int i = 0; i < COUNT(errors); i++) {
        Flight off = fly(hole, from,
                         (Shot){int_wrap(shot.angle + errors[i].angle, 3600),
                                int_clamp(shot.power + errors[i].power, 1, 100),
                                int_clamp(shot.wait + errors[i].wait, 0, 7200)});
        if (off.outcome != meant.outcome || off.planet != meant.planet)
            return false;
    }
    return true;
}

/* The solution that the pins hold, which is that of generator 1's own search. */
static Solution pinned_solution(const Hole *hole)
{
    ShotSearch search = search_open(hole, NULL);
    return beam_solve(&search, lie_tee(hole), SOLUTION_MAX_SHOTS, BEAM_BUDGET);
}

/* Checks that a solution is fair and sinks. Returns how many wormholes it goes through. */
static int prove(const Hole *hole, Lie lie, Solution solution, const char *name)
{
    ck_assert_msg(solution.count > 0, "%s is not solved", name);
    int jumps = 0;
    for (int i = 0; i < solution.count; i++) {
        Shot shot = solution.shots[i];
        ck_assert_msg(shot_is_fair(hole, lie, shot), "%s: %s is unfair", name,
                      shot_text(shot).text);
        Flight flight;
        flight_launch(&flight, hole, lie, shot);
        while (flight_step(&flight))
            jumps += flight.jumped;
        ck_assert((flight.outcome == OUTCOME_SUNK) == (i + 1 == solution.count));
        lie = flight_lie(&flight);
    }
    return jumps;
}

static int strokes_by_hints(const Hole *hole, int limit)
{
    Lie lie = lie_tee(hole);
    for (int strokes = 1; strokes <= limit; strokes++) {
        Flight flight = fly(hole, lie, solver_hint(hole, lie, NULL));
        if (flight.outcome == OUTCOME_SUNK)
            return strokes;
        lie = flight_lie(&flight);
    }
    return limit + 1;
}

static bool straight_sinks(const Hole *hole, int power)
{
    Shot shot = search_straight_shot(hole, lie_tee(hole));
    shot.power = power;
    return fly(hole, lie_tee(hole), shot).outcome == OUTCOME_SUNK;
}

static double sink_rate(const Hole *hole, int first_angle, int angle_step, int rows)
{
    ShotGrid grid = {first_angle, angle_step, SHOT_TURN / angle_step, rows, 0};
    ShotMap map = {0};
    shotmap_fill(&map, hole, lie_tee(hole), grid, NULL);
    double rate = (double)shotmap_count(&map, OUTCOME_SUNK) / (grid.columns * rows);
    shotmap_free(&map);
    return rate;
}

/* By brute force: it flies `rows` powers on every degree, and checks all the powers near a shot
 * that sinks. With 100 rows it assumes nothing, and with 20 only that a fair shot sinks at five
 * powers in a row. */
static bool has_fair_ace(const Hole *hole, int rows)
{
    ShotGrid grid = {0, SHOT_DEGREE, 360, rows, 0};
    int reach = SHOT_MAX_POWER / rows / 2;
    ShotMap map = {0};
    shotmap_fill(&map, hole, lie_tee(hole), grid, NULL);
    bool found = false;
    for (int column = 0; column < grid.columns; column++) {
        for (int row = 0; row < grid.rows; row++) {
            if (shotmap_outcome(&map, column, row) != OUTCOME_SUNK)
                continue;
            Shot shot = shotgrid_shot(&grid, column, row);
            for (int off = -reach; off <= reach && !found; off++)
                found = shot_is_fair(hole, lie_tee(hole), (Shot){shot.angle, shot.power + off, 0});
        }
    }
    shotmap_free(&map);
    return found;
}

START_TEST(an_open_hole_is_hit_in_the_middle)
{
    Hole hole = unit_hole(OPEN_HOLE);
    Solution solution = solver_solve(&hole, lie_tee(&hole), NULL);
    prove(&hole, lie_tee(&hole), solution, "open");
    ck_assert_int_eq(solution.count, 1);
    ck_assert_int_eq(solution.shots[0].angle, 0);
    ck_assert_int_eq(solution.shots[0].wait, 0);
    ck_assert_double_eq_tol(sinking_rate(&hole, NULL), sink_rate(&hole, 0, 10, 100), 0.001);
}
END_TEST

/* Beacons are left out, and most of the belts, because they leave hardly any hole an ace. */
static Hole random_still_hole(Rng *rng, bool terrain)
{
    Hole hole = unit_hole(OPEN_HOLE);
    for (int i = 0; i < 4; i++) {
        Hole more = hole;
        Planet *planet = &more.planets[more.planet_count++];
        *planet = (Planet){.centre = unit_point(rng)};
        planet->radius = rng_int(rng, 6, 13);
        if (hole_check(&more, &(ObjectId){0}, &(Error){""}))
            hole = more;
    }
    if (terrain)
        unit_add_terrain(&hole, rng);
    hole.belt_count = int_min(hole.belt_count, 2);
    hole.beacon_count = 0;
    return hole;
}

/* Brute force is slow, so it is spent only on holes where the quick scan finds no ace. */
START_TEST(an_ace_is_found_exactly_when_there_is_one)
{
    Rng rng = rng_stream(0, (uint64_t)_i);
    int aces = 0;
    for (int holes = 0; holes < RANDOM_HOLES;) {
        Hole hole = random_still_hole(&rng, _i == 1);
        Lie tee = lie_tee(&hole);
        ShotSearch search = search_open(&hole, NULL);
        if (sinking_find(&search, tee, SCAN_QUICK).fair)
            continue;
        holes++;
        bool ace = has_fair_ace(&hole, SHOT_MAX_POWER);
        ck_assert_msg(sinking_sweep(&hole, tee, NULL).fair == ace, "hole %d", holes);
        if (!ace)
            continue;
        Solution solution = solver_solve(&hole, tee, NULL);
        prove(&hole, tee, solution, text_of("hole %d", holes).text);
        ck_assert_int_eq(solution.count, 1);
        ck_assert(shot_equal(solver_hint(&hole, tee, NULL), solution.shots[0]));
        aces++;
    }
    ck_assert_int_gt(aces, 0);
    ck_assert_int_lt(aces, RANDOM_HOLES);
}
END_TEST

static void assert_same_solution(Solution a, Solution b)
{
    ck_assert_int_eq(a.count, b.count);
    for (int i = 0; i < a.count; i++)
        ck_assert(shot_equal(a.shots[i], b.shots[i]));
}

START_TEST(an_idle_nebula_changes_no_answer)
{
    Hole plain = unit_hole(LANDING_HOLE);
    Hole clouded = unit_hole(LANDING_HOLE "nebula 0 160 4\n");
    Lie tee = lie_tee(&plain);
    assert_same_solution(solver_solve(&plain, tee, NULL), solver_solve(&clouded, tee, NULL));
    ck_assert(shot_equal(solver_hint(&plain, tee, NULL), solver_hint(&clouded, tee, NULL)));
}
END_TEST

/* The router takes three shots on this hole and the beam search two, so every search has run. */
START_TEST(every_runner_gives_the_same_solution)
{
    Course tour = load_tour("tour2.course");
    CourseHole hole;
    course_get(&tour, 49, &hole);
    course_free(&tour);
    Lie tee = lie_tee(&hole.layout);
    Solution expected = solver_solve(&hole.layout, tee, NULL);
    ck_assert_int_lt(solution_par(expected), solver_most_par(&hole.layout, NULL));
    setenv("SLINGSTAR_THREADS", "5", 1);
    Runner pool = pool_runner();
    pool.lanes = LANES_PLAIN;
    assert_same_solution(solver_solve(&hole.layout, tee, &pool), expected);
}
END_TEST

START_TEST(it_solves_from_a_moving_planet_and_a_late_clock)
{
    Hole hole = unit_hole("tee 50 150\nblackhole 50 15\nplanet 50 90 8 orbit 25 -9 180\n");
    Flight flight = fly(&hole, lie_tee(&hole), (Shot){0, 90, 1050});
    ck_assert_int_eq(flight.outcome, OUTCOME_LANDED);
    Solution solution = solver_solve(&hole, flight_lie(&flight), NULL);
    prove(&hole, flight_lie(&flight), solution, "riding");
    ck_assert_int_eq(solution.count, 1);
}
END_TEST

START_TEST(a_walled_in_black_hole_is_given_up)
{
    Hole hole = unit_hole("tee 50 145\nblackhole 5 5\nplanet 24 5 10\nplanet 19 19 10\n"
                          "planet 5 24 10\n");
    Solution solution = solver_solve(&hole, lie_tee(&hole), NULL);
    ck_assert_int_eq(solution.count, 0);
    ck_assert_int_eq(solution_par(solution), UNSOLVED_PAR);
    Flight hinted = fly(&hole, lie_tee(&hole), solver_hint(&hole, lie_tee(&hole), NULL));
    ck_assert_int_eq(hinted.outcome, OUTCOME_LANDED);
}
END_TEST

START_TEST(the_fullest_hole_gets_a_hint)
{
    Hole hole = unit_hole("tee 50 155\nblackhole 50 3\n");
    for (int row = 0; row < 8; row++)
        for (int column = 0; column < 8; column++)
            hole.planets[hole.planet_count++] =
                (Planet){vec(8 + 12 * column, 16 + 17 * row), 2, {2, 1 + column, 0}, row % 3 == 0};
    ObjectId culprit;
    Error error;
    ck_assert_msg(hole_check(&hole, &culprit, &error), "%s", error.text);
    ck_assert_int_eq(hole.planet_count, HOLE_MAX_PLANETS);
    ck_assert(shot_is_fair(&hole, lie_tee(&hole), solver_hint(&hole, lie_tee(&hole), NULL)));
}
END_TEST

static atomic_bool cancelled;
static int sweeps_left;

static void run_then_cancel(Job *job, void *context, int count)
{
    if (--sweeps_left == 0)
        atomic_store(&cancelled, true);
    runner_run(NULL, job, context, count);
}

START_TEST(a_cancelled_search_stops_at_once)
{
    Hole hole = unit_hole(LANDING_HOLE);
    Runner runner = {.run = run_then_cancel, .cancelled = &cancelled};
    sweeps_left = 0;
    ck_assert_int_eq(solver_solve(&hole, lie_tee(&hole), &runner).count, 2);
    for (int sweeps = -sweeps_left, after = 1; after < sweeps; after += 3) {
        sweeps_left = after;
        atomic_store(&cancelled, false);
        solver_solve(&hole, lie_tee(&hole), &runner);
        ck_assert_int_ge(sweeps_left, -2);
    }
}
END_TEST

START_TEST(a_planet_behind_the_black_hole_saves_near_misses)
{
    Hole open = unit_hole(OPEN_HOLE);
    NearMisses misses = nearmiss_survey(&open, lie_tee(&open), (Shot){0, 80, 0});
    ck_assert(misses.safe < 50 && misses.kept == misses.safe && misses.catchers == 0);
    Hole backed = unit_hole(OPEN_HOLE "planet 50 11 10\nplanet 95 155 2\n");
    misses = nearmiss_survey(&backed, lie_tee(&backed), (Shot){0, 80, 0});
    ck_assert_int_eq(misses.safe, 100);
    ck_assert_uint_eq(misses.catchers, planet_bit(0));
}
END_TEST

static void check_bodies(const Hole *hole)
{
    ObjectId culprit;
    Error error;
    ck_assert_msg(hole_check(hole, &culprit, &error), "%s", error.text);
    for (int i = 0; i < hole->planet_count; i++) {
        const Planet *planet = &hole->planets[i];
        ck_assert(planet->radius >= 6 && planet->radius <= 13);
        ck_assert(planet_nearest(planet, hole->blackhole) > planet->radius + BLACKHOLE_RADIUS);
        for (int j = 0; j < i; j++)
            ck_assert(planet_nearest_planet(planet, &hole->planets[j]) >
                      planet->radius + hole->planets[j].radius);
    }
}

START_TEST(a_generated_course_keeps_the_rules_and_is_pinned)
{
    char seed[40];
    text_format(seed, sizeof seed, _i % 2 ? "daily:2027-03-%02d" : "seed:%d", _i);
    int first = _i % 8 == 7 ? _i * GENERATED_HOLES : 0; /* some from deep in an endless round */
    int orbits = 0, wormholes = 0, landings = 0;
    double rates[GENERATED_HOLES];
    for (int i = 0; i < GENERATED_HOLES; i++) {
        CourseHole hole;
        v1_hole_within(seed, first + i, V1_TRIES, NULL, &hole);
        const Hole *layout = &hole.layout;
        check_bodies(layout);
        Solution solution = pinned_solution(layout);
        int jumps = prove(layout, lie_tee(layout), solution, hole.name);
        ck_assert_int_eq(hole.par, solution.count + 1);
        Buffer line = {0};
        buffer_printf(&line, "%s hole %03d %s", seed, first + i + 1, hole.name);
        unit_describe(&line, &hole, solution.shots, solution.count);
        unit_assert_pinned("generator-1.txt", &line);
        ck_assert_int_ge(jumps, layout->wormhole_count);
        ck_assert(!straight_sinks(layout, SHOT_MAX_POWER));
        if (first + i < 2) {
            for (int angle = 0; angle < SHOT_TURN; angle += SHOT_DEGREE) {
                Shot full = {angle, SHOT_MAX_POWER, 0};
                ck_assert(fly(layout, lie_tee(layout), full).outcome != OUTCOME_SUNK ||
                          !shot_is_fair(layout, lie_tee(layout), full));
            }
            ck_assert_int_gt(nearmiss_survey(layout, lie_tee(layout), solution.shots[0]).safe, 50);
        }
        ck_assert(first + i != 2 || hole.par == 3);
        double limit = first + i < 2 ? 0.03 : 0.02;
        rates[i] = sink_rate(layout, 7, 30, 25);
        ck_assert_double_le(rates[i], limit);
        ck_assert_double_le(sink_rate(layout, 0, 50, 20), limit);
        orbits += i >= 3 && hole_moves(layout);
        wormholes += i >= 3 && layout->wormhole_count > 0;
        landings += solution.count > 1;
        ck_assert(solution.count == 1 || !has_fair_ace(layout, SHOT_MAX_POWER / 5));
    }
    ck_assert(orbits > 0 && wormholes > 0 && landings >= 2);
    if (first == 0) /* hole 3 has no fair ace, so next to nothing sinks there */
        ck_assert_double_lt((rates[6] + rates[7] + rates[8]) / 3, (rates[0] + rates[1]) / 2);
}
END_TEST

/* It catches near misses, or without it the solution misses or a straight shot is enough. */
static bool planet_matters(const Hole *hole, int planet, Solution solution)
{
    if (nearmiss_survey(hole, lie_tee(hole), solution.shots[0]).catchers & planet_bit(planet))
        return true;
    Hole less = *hole;
    less.planets[planet] = less.planets[--less.planet_count];
    return !solution_sinks(&less, lie_tee(&less), solution) ||
           straight_sinks(&less, SHOT_MAX_POWER);
}

START_TEST(every_hole_of_the_tour_is_fair_at_its_par)
{
    Course tour = load_tour("tour.course");
    ck_assert_int_ge(tour.count, 27);
    for (int i = 0; i < tour.count; i++) {
        CourseHole hole;
        course_get(&tour, i, &hole);
        const Hole *layout = &hole.layout;
        Solution solution = pinned_solution(layout);
        int jumps = prove(layout, lie_tee(layout), solution, hole.name);
        ck_assert_msg(hole.par == solution.count + 1, "%s has the wrong par", hole.name);
        Buffer line = {0};
        buffer_printf(&line, "tour hole %02d", i + 1);
        unit_describe(&line, &hole, solution.shots, solution.count);
        unit_assert_pinned("generator-1.txt", &line);
        ck_assert_msg(jumps >= layout->wormhole_count, "%s has an idle wormhole", hole.name);
        for (int planet = 0; planet < layout->planet_count; planet++)
            ck_assert_msg(planet_matters(layout, planet, solution), "%s has an idle planet",
                          hole.name);
        if (i < FIRST_CHAPTER)
            ck_assert_msg(nearmiss_survey(layout, lie_tee(layout), solution.shots[0]).kept >= 80,
                          "%s loses near misses", hole.name);
        for (int power = 40; power <= SHOT_MAX_POWER; power += 10)
            ck_assert_msg(!straight_sinks(layout, power), "%s needs no aim", hole.name);
        Solution best = solver_solve(layout, lie_tee(layout), NULL);
        prove(layout, lie_tee(layout), best, hole.name);
        ck_assert_int_le(best.count, solution.count);
        ck_assert_msg(strokes_by_hints(layout, hole.par) <= hole.par, "%s defeats its hints",
                      hole.name);
    }
    course_free(&tour);
}
END_TEST

START_TEST(the_tour_explains_what_is_new)
{
    Course tour = load_tour("tour.course");
    bool seen[4] = {false};
    for (int i = 0; i < tour.count; i++) {
        CourseHole hole;
        course_get(&tour, i, &hole);
        bool has[] = {hole.par > 2, hole.layout.wormhole_count > 0, hole_moves(&hole.layout),
                      false};
        for (int planet = 0; planet < hole.layout.planet_count; planet++)
            has[3] |= hole.layout.planets[planet].repulsor;
        bool teaches = i < 5;
        for (int thing = 0; thing < COUNT(has); thing++) {
            teaches |= has[thing] && !seen[thing];
            seen[thing] |= has[thing];
        }
        ck_assert(*hole.name && (i > 0 || *hole.chapter));
        ck_assert_msg(*hole.tip || !teaches, "%s needs a tip", hole.name);
        ck_assert_uint_le(strlen(hole.tip), 60);
        for (const char *at = hole.tip; *at; at++)
            ck_assert(*at >= ' ' && *at <= '~');
    }
    ck_assert(seen[0] && seen[1] && seen[2] && seen[3]);
    course_free(&tour);
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, an_open_hole_is_hit_in_the_middle);
    tcase_add_loop_test(tests, an_ace_is_found_exactly_when_there_is_one, 0, 2);
    tcase_add_test(tests, an_idle_nebula_changes_no_answer);
    tcase_add_test(tests, every_runner_gives_the_same_solution);
    tcase_add_test(tests, it_solves_from_a_moving_planet_and_a_late_clock);
    tcase_add_test(tests, a_walled_in_black_hole_is_given_up);
    tcase_add_test(tests, the_fullest_hole_gets_a_hint);
    tcase_add_test(tests, a_cancelled_search_stops_at_once);
    tcase_add_test(tests, a_planet_behind_the_black_hole_saves_near_misses);
    tcase_add_loop_test(tests, a_generated_course_keeps_the_rules_and_is_pinned, 0,
                        COURSES / unit_stride());
    tcase_add_test(tests, every_hole_of_the_tour_is_fair_at_its_par);
    tcase_add_test(tests, the_tour_explains_what_is_new);
}
