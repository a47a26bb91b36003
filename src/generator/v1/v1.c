#include "generator/v1/v1.h"

#include "generator/v1/backstop.h"
#include "generator/v1/judge.h"
#include "generator/v1/plan.h"

/* Layouts with bodies that overlap cost next to nothing, and do not count as tries. */
#define LAYOUTS_PER_TRY 32

#define MAX_BACKSTOPS 2

/* The fallback draws from streams of this seed, whatever the course. Those are few enough for a
 * test to prove that each gives a good hole. */
#define FALLBACK_SEED 0

typedef struct {
    HolePlan plan;
    const Runner *runner;
    CourseHole *hole;
    int judged;
} HoleRequest;

/* A layout that fails only by punishing near misses is judged again with a backstop, or two. */
static Verdict judge_with_backstops(HoleRequest *request, const Pattern *pattern, Placer *placer)
{
    for (int backstops = 0;; backstops++) {
        Solution solution = {0};
        Verdict verdict =
            judge_hole(placer->hole, pattern, request->plan.level, request->runner, &solution);
        request->hole->par = solution_par(solution);
        if (verdict != VERDICT_UNFORGIVING || solution.count > 1 || backstops == MAX_BACKSTOPS ||
            !backstop_add(placer, solution.shots[0]))
            return verdict;
    }
}

static bool try_layouts(HoleRequest *request, Rng rng, int tries)
{
    const Pattern *pattern = pattern_get(request->plan.pattern);
    Placer placer = {&request->hole->layout, &rng};
    for (int layouts = tries * LAYOUTS_PER_TRY; layouts > 0 && tries > 0; layouts--) {
        pattern->lay_out(&placer);
        if (!placer_finish(&placer))
            continue;
        tries--;
        request->judged++;
        if (judge_with_backstops(request, pattern, &placer) == VERDICT_GOOD ||
            runner_cancelled(request->runner))
            return true;
    }
    return false;
}

int v1_hole_within(const char *seed, int index, int tries, const Runner *runner, CourseHole *hole)
{
    uint64_t number = hash_text(HASH_START, seed);
    HoleRequest request = {plan_hole(number, index), runner, hole, 0};
    *hole = (CourseHole){0};
    text_format(hole->name, sizeof hole->name, "%s %s", request.plan.adjective, request.plan.noun);
    if (!try_layouts(&request, rng_stream(number, (uint64_t)index), tries))
        try_layouts(&request, rng_stream(FALLBACK_SEED, (uint64_t)request.plan.pattern), V1_TRIES);
    return request.judged;
}

void v1_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole)
{
    v1_hole_within(id->name, index, V1_TRIES, runner, hole);
}
