/* The batch against the scalar flight and against the divider, then the generator and the hints. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/rng.h"
#include "formats/course_file.h"
#include "generator/v1/v1.h"
#include "io/builtin.h"
#include "io/pool.h"
#include "solver/shotmap.h"
#include "solver/solver.h"

#define REPEATS 7 /* the best is kept, since noise only ever adds time */
#define SEEDS 200
#define FEW_SEEDS 25
#define HINT_SEEDS 10
#define COURSE_FLIGHTS 40950
#define MAX_SAMPLES 1024

static const Hole three_planets = {
    .tee = {71.4, 146.3},
    .blackhole = {45.5, 20.4},
    .planet_count = 3,
    .planets = {{.centre = {73.5, 102.3}, .radius = 9.8},
                {.centre = {13.9, 69}, .radius = 6.6, .repulsor = true},
                {.centre = {57.2, 48.2}, .radius = 11.5}}};
static const ShotGrid every_shot = {0, SHOT_DEGREE, SHOT_TURN / SHOT_DEGREE, SHOT_MAX_POWER, 0};

typedef struct {
    int count;
    double values[MAX_SAMPLES];
} Samples;

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Keeps the times in order. */
static void add_time_since(Samples *samples, double start)
{
    double time = milliseconds() - start;
    if (samples->count == MAX_SAMPLES)
        abort();
    int place = samples->count++;
    for (; place > 0 && samples->values[place - 1] > time; place--)
        samples->values[place] = samples->values[place - 1];
    samples->values[place] = time;
}

static double median(const Samples *samples)
{
    return samples->values[samples->count / 2];
}

static double worst(const Samples *samples)
{
    return samples->values[samples->count - 1];
}

static double time_scalar(double *steps)
{
    double start = milliseconds();
    *steps = 0;
    for (int column = 0; column < every_shot.columns; column++) {
        for (int row = 0; row < every_shot.rows; row++) {
            Flight flight;
            flight_simulate(&flight, &three_planets, lie_tee(&three_planets),
                            shotgrid_shot(&every_shot, column, row), NULL);
            *steps += flight.steps;
        }
    }
    return milliseconds() - start;
}

static double time_batch(Runner runner)
{
    double start = milliseconds();
    ShotMap map = {0};
    shotmap_fill(&map, &three_planets, lie_tee(&three_planets), every_shot, &runner);
    shotmap_free(&map);
    return milliseconds() - start;
}

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>

/* The root and the divisions of each pull and nothing else, none waiting for another. */
#define DIVIDE_ONLY(name, isa, Wide, root, fused)                                                  \
    __attribute__((target(isa))) static void name(double pulls)                                    \
    {                                                                                              \
        const Wide zero = {0};                                                                     \
        volatile Wide in = zero + 1234.567;                                                        \
        volatile Wide out = zero;                                                                  \
        for (long left = (long)pulls / (long)(sizeof(Wide) / sizeof(double)); left > 0; left--) {  \
            out = root(in);                                                                        \
            out = 1.1 / in;                                                                        \
            out = 2.3 / in;                                                                        \
            if (!(fused))                                                                          \
                out = 3.7 / in;                                                                    \
        }                                                                                          \
        (void)out;                                                                                 \
    }

DIVIDE_ONLY(divide_sse2, "sse2", __m128d, _mm_sqrt_pd, false)
DIVIDE_ONLY(divide_avx2, "avx2", __m256d, _mm256_sqrt_pd, true)
DIVIDE_ONLY(divide_avx512, "avx512f", __m512d, _mm512_sqrt_pd, true)

static void (*const dividers[LANES_COUNT])(double) = {
    [LANES_SSE2] = divide_sse2, [LANES_AVX2] = divide_avx2, [LANES_AVX512] = divide_avx512};
#else
static void (*const dividers[LANES_COUNT])(double);
#endif

static double time_divider(Lanes lanes, double steps)
{
    double start = milliseconds();
    if (dividers[lanes])
        dividers[lanes](steps * (three_planets.planet_count + 1));
    return milliseconds() - start;
}

static Runner pool_with(Lanes lanes)
{
    Runner runner = pool_runner();
    runner.lanes = lanes;
    return runner;
}

static void row(const char *what, double value, const char *unit, bool at_least, double target)
{
    bool met = at_least ? value >= target : value <= target;
    printf("%-46s %8.1f %-8s %s %g%s\n", what, value, unit, at_least ? "at least" : "at most",
           target, met ? "" : "  MISSED");
}

static void keep_best(double *best, double time)
{
    *best = *best > 0 ? fmin(*best, time) : time;
}

/* Returns the time of one scalar flight. Each round times everything, so that a busy moment on the
 * machine cannot spoil all the times of one figure. */
static double report_batch(void)
{
    double steps = 0;
    double scalar = 0;
    double alone[LANES_COUNT] = {0}, shared[LANES_COUNT] = {0}, divider[LANES_COUNT] = {0};
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        keep_best(&scalar, time_scalar(&steps));
        for (Lanes lanes = LANES_PLAIN; lanes < LANES_COUNT; lanes++) {
            if (!batch_has(lanes))
                continue;
            keep_best(&alone[lanes], time_batch((Runner){.lanes = lanes}));
            keep_best(&shared[lanes], time_batch(pool_with(lanes)));
            keep_best(&divider[lanes], time_divider(lanes, steps));
        }
    }
    printf("%-10s %9s %9s %9s %9s\n", "flight", "ns a step", "1 thread", "pool", "divider");
    printf("%-10s %9.1f\n", "scalar", scalar * 1e6 / steps);
    Lanes widest = LANES_PLAIN;
    for (Lanes lanes = LANES_PLAIN; lanes < LANES_COUNT; lanes++) {
        if (!batch_has(lanes))
            continue;
        widest = lanes;
        printf("%-10s %9.1f %8.1fx %8.1fx", batch_lanes_name(lanes), alone[lanes] * 1e6 / steps,
               scalar / alone[lanes], scalar / shared[lanes]);
        if (dividers[lanes])
            printf(" %8.0f%%", 100 * divider[lanes] / alone[lanes]);
        printf("\n");
    }
    printf("\nThe pool has %d thread%s.\n", pool_threads(), plural(pool_threads()));
    row("batch against scalar, one thread", scalar / alone[widest], "x", true, 3.8);
    row("batch against scalar, pool", scalar / shared[widest], "x", true, 7);
    return scalar / (every_shot.columns * every_shot.rows);
}

static void generate(int number, int index, const Runner *runner, CourseHole *hole)
{
    char seed[40];
    text_format(seed, sizeof seed, "seed:%d", number);
    v1_hole_within(seed, index, V1_TRIES, runner, hole);
}

static void time_courses(int seeds, Runner runner, Samples *courses, Samples *openers)
{
    for (int number = 0; number < seeds; number++) {
        double start = milliseconds();
        for (int index = 0; index < GENERATED_HOLES; index++) {
            CourseHole hole;
            generate(number, index, &runner, &hole);
            if (index == 0 && openers)
                add_time_since(openers, start);
        }
        add_time_since(courses, start);
    }
}

static void report_courses(double flight)
{
    Samples courses = {0};
    Samples openers = {0};
    time_courses(SEEDS, pool_runner(), &courses, &openers);
    row("a course, median of 200", median(&courses) / flight, "flights", false, COURSE_FLIGHTS);
    row("a course, worst of 200", worst(&courses) / flight, "flights", false, 4 * COURSE_FLIGHTS);
    printf("  that is %.0f ms and %.0f ms\n", median(&courses), worst(&courses));
    if (batch_has(LANES_AVX512)) {
        Samples narrower = {0};
        time_courses(FEW_SEEDS, pool_with(LANES_AVX2), &narrower, NULL);
        row("a course with AVX2, median of 25", median(&narrower) / flight, "flights", false,
            COURSE_FLIGHTS);
    }
    row("hole 1, worst of 200", worst(&openers), "ms", false, 20);
}

/* From the tee, and from the lies that a few wild shots leave. */
static void time_hints(const Hole *hole, Rng *rng, Samples *times)
{
    Runner runner = pool_runner();
    Lie lie = lie_tee(hole);
    for (int stroke = 0; stroke < 3; stroke++) {
        double start = milliseconds();
        solver_hint(hole, lie, &runner);
        add_time_since(times, start);
        Flight flight = {0};
        for (int tries = 0; tries < 100 && flight.outcome != OUTCOME_LANDED; tries++) {
            Shot shot = {.angle = rng_int(rng, 0, SHOT_TURN - 1)};
            shot.power = rng_int(rng, SHOT_MIN_POWER, SHOT_MAX_POWER);
            flight_simulate(&flight, hole, lie, shot, NULL);
        }
        if (flight.outcome == OUTCOME_LANDED)
            lie = flight_lie(&flight);
    }
}

static void report_hints(void)
{
    const Builtin *file = builtin_find("tour.course");
    Course tour;
    Error error;
    if (!course_file_parse(&tour, file->name, file->bytes, file->size, &error))
        abort();
    Samples times = {0};
    Rng rng = rng_stream(0, 0);
    CourseHole hole;
    for (int i = 0; i < tour.count; i++) {
        course_get(&tour, i, &hole);
        time_hints(&hole.layout, &rng, &times);
    }
    for (int i = 0; i < HINT_SEEDS * GENERATED_HOLES; i++) {
        generate(i / GENERATED_HOLES, i % GENERATED_HOLES, NULL, &hole);
        time_hints(&hole.layout, &rng, &times);
    }
    char what[64];
    text_format(what, sizeof what, "a hint, worst of %d (median %.1f ms)", times.count,
                median(&times));
    row(what, worst(&times), "ms", false, 100);
    course_free(&tour);
}

int main(void)
{
    report_courses(report_batch());

    report_hints();
    return 0;
}
