/* That a seed names one course, everywhere and for ever. solver.c tests that its holes are good. */
#include "lib/unit.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "formats/course_file.h"
#include "generator/v1/beam.h"
#include "generator/v1/judge.h"
#include "generator/v1/plan.h"
#include "generator/v1/v1.h"
#include "io/pool.h"

#define MAX_PATTERNS 64

static Course generate(const char *seed, const Runner *runner)
{
    Course course = {0};
    text_format(course.name, sizeof course.name, "%s", seed);
    for (int i = 0; i < GENERATED_HOLES; i++) {
        CourseHole hole;
        v1_hole_within(seed, i, V1_TRIES, runner, &hole);
        course_put(&course, i, &hole);
    }
    return course;
}

static uint64_t generated_hash(const Runner *runner)
{
    Course course = generate("seed:14", runner); /* quick, even in plain C */
    uint64_t hash = course_hash(&course);
    course_free(&course);
    return hash;
}

static void run_backwards(Job *job, void *context, int count)
{
    while (count > 0)
        job(context, --count);
}

START_TEST(every_runner_and_instruction_set_gives_the_same_course)
{
    uint64_t expected = generated_hash(NULL);
    setenv("SLINGSTAR_THREADS", "5", 1);
    Runner pool = pool_runner();
    ck_assert_uint_eq(generated_hash(&pool), expected);
    for (Lanes lanes = LANES_PLAIN; lanes < LANES_COUNT; lanes++)
        if (batch_has(lanes))
            ck_assert_uint_eq(generated_hash(&(Runner){run_backwards, .lanes = lanes}), expected);
}
END_TEST

static void add_to_catalogue(Buffer *text, const char *seed)
{
    Course course = generate(seed, NULL);
    buffer_text(text, "slingstar course 1\n"); /* as the catalogue was written */
    course_file_write_body(text, &course);
    buffer_text(text, "\n");
    for (int i = 0; i < course.count; i++) {
        CourseHole hole;
        course_get(&course, i, &hole);
        ShotSearch search = search_open(&hole.layout, NULL);
        Solution solution =
            beam_solve(&search, lie_tee(&hole.layout), SOLUTION_MAX_SHOTS, BEAM_BUDGET);
        buffer_printf(text, "# hole %d:", i + 1);
        for (int shot = 0; shot < solution.count; shot++)
            buffer_printf(text, " %s", shot_text(solution.shots[shot]).text);
        buffer_text(text, "\n");
    }
    buffer_text(text, "\n");
    course_free(&course);
}

/* With CATALOGUE=FILE, the test also writes what it generated, to be diffed. */
START_TEST(the_catalogue_has_not_changed)
{
    static const char *const seeds[] = {"daily:2027-01-01", "daily:2040-02-29", "seed:slingstar"};
    Buffer made = {0};
    for (int i = 0; i < COUNT(seeds); i++)
        add_to_catalogue(&made, seeds[i]);
    Error error;
    const char *copy = getenv("CATALOGUE");
    if (copy)
        ck_assert_msg(file_replace(copy, &made, &error), "%s", error.text);
    Buffer kept = unit_data("catalogue.txt");
    const char *is = buffer_string(&made);
    const char *was = buffer_string(&kept);
    for (int line = 1; *is || *was; line++) {
        int length = (int)strcspn(is, "\n");
        ck_assert_msg(*is && strncmp(is, was, (size_t)length + 1) == 0,
                      "catalogue.txt:%d: \"%.*s\" has become \"%.*s\"", line,
                      (int)strcspn(was, "\n"), was, length, is);
        is += length + 1;
        was += length + 1;
    }
    buffer_free(&kept);
    buffer_free(&made);
}
END_TEST

/* The fallback depends only on the pattern and the level, so this covers every seed. */
START_TEST(every_fallback_is_a_good_hole_and_is_pinned)
{
    bool done[MAX_PATTERNS][JUDGE_LEVELS] = {{false}};
    ck_assert_int_le(pattern_count(), MAX_PATTERNS);
    for (int number = 0; number < 600; number++) {
        char seed[40];
        text_format(seed, sizeof seed, "seed:%d", number);
        for (int index = 0; index < 2 * GENERATED_HOLES; index++) {
            HolePlan plan = plan_hole(hash_text(HASH_START, seed), index);
            if (done[plan.pattern][plan.level] || (plan.pattern + plan.level) % unit_stride())
                continue;
            done[plan.pattern][plan.level] = true;
            ck_assert_int_lt(number, 300); /* the second half brings no new pair */
            CourseHole hole;
            int judged = v1_hole_within(seed, index, 0, NULL, &hole);
            Solution solution;
            const Pattern *pattern = pattern_get(plan.pattern);
            Verdict verdict = judge_hole(&hole.layout, pattern, plan.level, NULL, &solution);
            ck_assert_msg(verdict == VERDICT_GOOD, "%s has no fallback", pattern->nouns[0]);
            ck_assert_int_eq(hole.par, solution_par(solution));
            Buffer line = {0};
            buffer_printf(&line, "standing %s level %d try %d", pattern->nouns[0], plan.level,
                          judged);
            unit_describe(&line, &hole, solution.shots, solution.count);
            unit_assert_pinned("generator-1.txt", &line);
        }
    }
}
END_TEST

/* Layouts are cheap until they are judged, so these are enough to feel any change to a range. */
START_TEST(every_pattern_is_pinned)
{
    ck_assert_int_eq(pattern_count(), 48);
    for (int number = 0; number < pattern_count(); number++) {
        const Pattern *pattern = pattern_get(number);
        Rng rng = rng_stream(1, (uint64_t)number);
        Hole hole = {0};
        Placer placer = {&hole, &rng};
        uint64_t hash = HASH_START;
        for (int i = 0; i < 300; i++) {
            pattern->lay_out(&placer);
            hash = hash_int(hash, placer_finish(&placer));
            hash = hole_hash(hash, &hole);
        }
        Buffer line = {0};
        buffer_printf(&line, "layouts %02d %016" PRIx64 " %d %d %d %d %d", number, hash,
                      (int)pattern->group, pattern->shots, pattern->least_turn,
                      pattern->least_spared, pattern->distant_bodies);
        for (int i = 0; i < PATTERN_NOUNS; i++)
            buffer_printf(&line, " %s", pattern->nouns[i]);
        unit_assert_pinned("generator-1.txt", &line);
    }
}
END_TEST

START_TEST(the_deal_is_pinned)
{
    uint64_t hash = HASH_START;
    for (uint64_t seed = 0; seed < 100; seed++) {
        for (int index = 0; index < COURSE_MAX_HOLES; index += 1 + index / 20) {
            HolePlan plan = plan_hole(seed, index);
            hash = hash_int(hash_int(hash, plan.pattern), plan.level);
            hash = hash_text(hash_text(hash, plan.adjective), plan.noun);
        }
    }
    Buffer line = {0};
    buffer_printf(&line, "deal %016" PRIx64, hash);
    unit_assert_pinned("generator-1.txt", &line);
}
END_TEST

START_TEST(no_round_repeats_an_pattern_or_a_name)
{
    static const int firsts[] = {0, 9, 18, 9000, INT_MAX / 9 * 9 - 9};
    bool used[MAX_PATTERNS] = {false};
    for (uint64_t seed = 0; seed < 200; seed++) {
        HolePlan plans[GENERATED_HOLES];
        for (int i = 0; i < GENERATED_HOLES; i++) {
            plans[i] = plan_hole(seed, firsts[seed % COUNT(firsts)] + i);
            used[plans[i].pattern] = true;
            for (int j = 0; j < i; j++)
                ck_assert(plans[i].pattern != plans[j].pattern &&
                          plans[i].level >= plans[j].level &&
                          strcmp(plans[i].adjective, plans[j].adjective) != 0 &&
                          strcmp(plans[i].noun, plans[j].noun) != 0);
        }
    }
    for (int pattern = 0; pattern < pattern_count(); pattern++)
        ck_assert_msg(used[pattern], "%s is never dealt", pattern_get(pattern)->nouns[0]);
}
END_TEST

START_TEST(a_cancelled_generator_judges_one_layout)
{
    atomic_bool cancelled = true;
    Runner runner = {.cancelled = &cancelled};
    for (int index = 0; index < GENERATED_HOLES; index++) {
        CourseHole hole;
        ck_assert_int_eq(v1_hole_within("seed:x", index, V1_TRIES, &runner, &hole), 1);
    }
}
END_TEST

void unit_tests(TCase *tests)
{
    tcase_add_test(tests, every_runner_and_instruction_set_gives_the_same_course);
    tcase_add_test(tests, the_catalogue_has_not_changed);
    tcase_add_test(tests, every_fallback_is_a_good_hole_and_is_pinned);
    tcase_add_test(tests, every_pattern_is_pinned);
    tcase_add_test(tests, the_deal_is_pinned);
    tcase_add_test(tests, no_round_repeats_an_pattern_or_a_name);
    tcase_add_test(tests, a_cancelled_generator_judges_one_layout);
}
