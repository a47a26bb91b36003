#include "lib/unit.h"

#include <stdlib.h>

#include "core/rng.h"
#include "io/pool.h"
#include "solver/shotmap.h"

#define RANDOM_HOLES 12
#define BUSY_HOLE                                                                                  \
    "tee 50 145\nblackhole 50 15\nplanet 50 80 7 orbit 20 6 90\nrepulsor 15 30 6\n"                \
    "planet 80 125 9\nwormhole 30 120 88 40\n"

typedef struct {
    Shot shots[BATCH_MAX_SHOTS];
    Flight flights[BATCH_MAX_SHOTS];
    int endings[BATCH_MAX_SHOTS];
} Volley;

/* What the scalar flights went through, to show that a comparison covered it. */
typedef struct {
    int outcomes[OUTCOME_TIMEOUT + 1];
    int jumps, rides, belts, lights;
} Coverage;

static Shot volley_shot(const void *context, int number)
{
    return ((const Volley *)context)->shots[number];
}

static void volley_ended(void *context, int number, const Flight *flight)
{
    Volley *volley = context;
    volley->flights[number] = *flight;
    volley->endings[number]++;
}

static uint64_t ending_bits(const Flight *flight)
{
    Lie lie = flight_lie(flight);
    double reals[] = {flight->position.x, flight->position.y, flight->velocity.x,
                      flight->velocity.y, lie.offset.x,       lie.offset.y};
    int wholes[] = {(int)flight->outcome, flight->planet,  flight->steps, flight->clock, lie.clock,
                    flight->belt,         (int)flight->lit};
    uint64_t hash = HASH_START;
    for (int i = 0; i < COUNT(reals); i++)
        hash = hash_real(hash, reals[i]);
    for (int i = 0; i < COUNT(wholes); i++)
        hash = hash_int(hash, wholes[i]);
    return hash;
}

/* Flies random shots both ways, and returns the lie that one of them leaves. */
static Lie compare(const Hole *hole, Lie from, int count, Rng *rng, Coverage *coverage)
{
    Volley *volley = mem_zeroed(1, sizeof *volley);
    uint64_t expected[BATCH_MAX_SHOTS];
    int wait = rng_int(rng, 0, 900);
    int steps = 0;
    Lie next = from;
    coverage->rides += from.planet != NO_BODY && planet_moves(&hole->planets[from.planet]);
    for (int i = 0; i < count; i++) {
        Shot *shot = &volley->shots[i];
        shot->angle = rng_int(rng, 0, SHOT_TURN - 1);
        shot->power = rng_int(rng, SHOT_MIN_POWER, SHOT_MAX_POWER);
        shot->wait = wait;
        Flight flight;
        flight_launch(&flight, hole, from, *shot);
        while (flight_step(&flight))
            coverage->jumps += flight.jumped;
        coverage->outcomes[flight.outcome]++;
        coverage->belts += flight.belt != NO_BODY;
        coverage->lights += flight.lit != from.lit;
        expected[i] = ending_bits(&flight);
        steps += flight.steps;
        if (flight.outcome != OUTCOME_SUNK && flight.outcome != OUTCOME_LOST)
            next = flight_lie(&flight);
    }
    Batch batch = {hole, from, wait, volley_shot, volley_ended, volley, 0};
    for (Lanes lanes = LANES_BEST; lanes < LANES_COUNT; lanes++) {
        if (!batch_has(lanes))
            continue;
        memset(volley->endings, 0, sizeof volley->endings);
        ck_assert_int_eq(batch_fly(&batch, 0, count, lanes, NULL), steps);
        for (int i = 0; i < count; i++)
            if (volley->endings[i] != 1 || ending_bits(&volley->flights[i]) != expected[i])
                ck_abort_msg("%s differs on %s", batch_lanes_name(lanes),
                             shot_text(volley->shots[i]).text);
    }
    free(volley);
    return next;
}

static Hole random_hole(Rng *rng, int planets, int wormholes)
{
    Hole hole = {.planet_count = planets, .wormhole_count = wormholes};
    ObjectId culprit;
    Error error;
    do {
        hole.tee = unit_point(rng);
        hole.blackhole = unit_point(rng);
        for (int i = 0; i < planets; i++) {
            Planet *planet = &hole.planets[i];
            *planet = (Planet){.centre = unit_point(rng)};
            planet->radius = rng_real(rng, PLANET_MIN_RADIUS, 13);
            planet->repulsor = rng_int(rng, 0, 3) == 0;
            if (i == 1 || i == 3) {
                planet->orbit.distance = rng_real(rng, 5, 25);
                planet->orbit.seconds = rng_real(rng, 3, 12) * (i - 2);
                planet->orbit.start = rng_real(rng, 0, 360);
            }
        }
        for (int mouth = 0; mouth < 2 * wormholes; mouth++)
            hole.wormholes[mouth / 2].mouth[mouth % 2] = unit_point(rng);
    } while (!hole_check(&hole, &culprit, &error));
    return hole;
}

START_TEST(every_lane_equals_the_scalar_flight)
{
    Rng rng = rng_stream(1, 0);
    Coverage coverage = {0};
    for (int i = 0; i < RANDOM_HOLES; i++) {
        Hole hole = random_hole(&rng, i % 6, i % 3);
        Lie lie = lie_tee(&hole);
        for (int stroke = 0; stroke < 4; stroke++) {
            int count = stroke == 0 ? BATCH_MAX_SHOTS : rng_int(&rng, 1, 150);
            lie = compare(&hole, lie, count, &rng, &coverage);
        }
    }
    /* Between two repulsors and two more, a comet rolls about until its time is up. */
    Hole bowl = unit_hole("tee 50 80\nblackhole 5 5\nrepulsor 20 80 12\nrepulsor 80 80 12\n"
                          "repulsor 50 50 12\nrepulsor 50 110 12\n");
    compare(&bowl, lie_tee(&bowl), BATCH_MAX_SHOTS, &rng, &coverage);
    for (Outcome outcome = OUTCOME_SUNK; outcome <= OUTCOME_TIMEOUT; outcome++)
        ck_assert_msg(coverage.outcomes[outcome] > 0, "none %s", outcome_name(outcome));
    ck_assert_int_gt(coverage.jumps, 50);
    ck_assert_int_gt(coverage.rides, 0);
}
END_TEST

START_TEST(every_lane_equals_it_among_belts_nebulae_and_beacons)
{
    Rng rng = rng_stream(2, 0);
    Coverage coverage = {0};
    for (int i = 0; i < RANDOM_HOLES; i++) {
        Hole hole = random_hole(&rng, i % 4, i % 2);
        Lie lie = lie_tee(&hole);
        unit_add_terrain(&hole, &rng);
        for (int stroke = 0; stroke < 4; stroke++)
            lie = compare(&hole, lie, rng_int(&rng, 50, 150), &rng, &coverage);
    }
    Hole gated = unit_hole("tee 50 40\nblackhole 50 20\nbeacon 54 30\n");
    compare(&gated, lie_tee(&gated), BATCH_MAX_SHOTS, &rng, &coverage);
    /* This moon flings the comet further than a belt's width in a step. */
    Hole sling =
        unit_hole("tee 5 5\nblackhole 5 150\nplanet 0 0 3 orbit 80 0.5 0\nbelt 0 120 100 120\n");
    for (int i = 0; i < 60; i++)
        compare(&sling, (Lie){{0, -84.61}, 0, 0, {0, -4.61}, 0}, 10, &rng, &coverage);
    ck_assert(coverage.belts > 1000 && coverage.lights > 100);
    ck_assert(coverage.outcomes[OUTCOME_SUNK] > 0 && coverage.outcomes[OUTCOME_STOPPED] > 100);
}
END_TEST

START_TEST(patience_drops_only_longer_flights)
{
    Hole hole = unit_hole(BUSY_HOLE);
    Volley *volley = mem_zeroed(1, sizeof *volley);
    for (int i = 0; i < SHOT_MAX_POWER; i++)
        volley->shots[i] = (Shot){0, i + 1, 0};
    Batch batch = {&hole, lie_tee(&hole), 0, volley_shot, volley_ended, volley, 200};
    batch_fly(&batch, 0, SHOT_MAX_POWER, LANES_BEST, NULL);
    int dropped = 0;
    for (int i = 0; i < SHOT_MAX_POWER; i++) {
        Flight flight;
        flight_simulate(&flight, &hole, batch.from, volley->shots[i], NULL);
        ck_assert_int_eq(volley->endings[i], flight.steps <= batch.most_steps);
        dropped += !volley->endings[i];
    }
    ck_assert(dropped > 0 && dropped < SHOT_MAX_POWER);
    free(volley);
}
END_TEST

START_TEST(the_map_shows_how_each_shot_ends)
{
    Hole hole = unit_hole(BUSY_HOLE "belt 5 100 14 100\nbelt 55 135 65 140\nbeacon 50 130\n");
    Runner runner = pool_runner();
    ShotGrid grid = {.first_angle = -605, .angle_step = 15, .columns = 81, .rows = 23, .wait = 90};
    ShotMap map = {0};
    shotmap_fill(&map, &hole, lie_tee(&hole), grid, &runner);
    int sunk = 0;
    for (int column = 0; column < grid.columns; column++) {
        for (int row = 0; row < grid.rows; row++) {
            Flight flight;
            flight_simulate(&flight, &hole, lie_tee(&hole), shotgrid_shot(&grid, column, row),
                            NULL);
            ck_assert(shotmap_outcome(&map, column, row) == flight.outcome &&
                      fate_planet(shotmap_fate(&map, column, row)) == flight.planet &&
                      fate_belt(shotmap_fate(&map, column, row)) == flight.belt);
            ck_assert(fate_lights(shotmap_fate(&map, column, row)) ==
                      (flight.outcome != OUTCOME_SUNK && flight_lie(&flight).lit));
            sunk += flight.outcome == OUTCOME_SUNK;
        }
    }
    ck_assert(sunk > 0 && shotmap_count_lights(&map) > 0);
    ck_assert_int_eq(shotmap_count(&map, OUTCOME_SUNK), sunk);

    atomic_bool cancelled = true;
    runner.cancelled = &cancelled;
    shotmap_fill(&map, &hole, lie_tee(&hole), grid, &runner);
    ck_assert_int_eq(shotmap_count(&map, OUTCOME_FLYING), map.grid.columns * (intmax_t)grid.rows);
    shotmap_free(&map);
}
END_TEST

START_TEST(each_cell_of_a_grid_has_a_shot_of_its_own)
{
    for (int rows = 1; rows <= SHOT_MAX_POWER; rows++) {
        ShotGrid grid = {.first_angle = 3500, .angle_step = 25, .columns = 9, .rows = rows};
        for (int row = 0, above = SHOT_MAX_POWER + 1; row < rows; row++) {
            Shot shot = shotgrid_shot(&grid, row % grid.columns, row);
            ck_assert(shot.power >= SHOT_MIN_POWER && shot.power < above &&
                      (2 * (SHOT_MAX_POWER - shot.power) + 1) * rows / (2 * SHOT_MAX_POWER) ==
                          row &&
                      shot.angle == (3500 + 25 * (row % grid.columns)) % SHOT_TURN);
            above = shot.power;
        }
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, every_lane_equals_the_scalar_flight);
    tcase_add_test(tests, every_lane_equals_it_among_belts_nebulae_and_beacons);
    tcase_add_test(tests, patience_drops_only_longer_flights);
    tcase_add_test(tests, the_map_shows_how_each_shot_ends);
    tcase_add_test(tests, each_cell_of_a_grid_has_a_shot_of_its_own);
}
