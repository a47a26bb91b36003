#include "generator/v1/v1.h"

#include "generator/v1/backstop.h"
#include "generator/v1/judge.h"
#include "generator/v1/plan.h"

/* Layouts with bodies that overlap cost next to nothing, and do not count as tries. */
#define LAYOUTS_PER_TRY 32

#define MAX_BACKSTOPS 2

/* The fallback draws from streams of this seed, whatever the course. Those are few enough for a
 * test to prove that each gives a good hole. */
#define STANDING_SEED 0

typedef struct {
    Plan plan;
    const Runner *runner;
    CourseHole *hole;
    int judged;
} Order;

/* A layout that fails only by punishing near misses is judged again with a backstop, or two. */
static Verdict judge_and_mend(Order *order, const Pattern *pattern, Placer *placer)
{
    for (int backstops = 0;; backstops++) {
        Solution solution = {0};
        Verdict verdict =
            judge_hole(placer->hole, pattern, order->plan.level, order->runner, &solution);
        order->hole->par = solution_par(solution);
        if (verdict != VERDICT_HARSH || solution.count > 1 || backstops == MAX_BACKSTOPS ||
            !backstop_add(placer, solution.shots[0]))
            return verdict;
    }
}

static bool try_layouts(Order *order, Rng rng, int tries)
{
    const Pattern *pattern = pattern_get(order->plan.pattern);
    Placer placer = {&order->hole->layout, &rng};
    for (int layouts = tries * LAYOUTS_PER_TRY; layouts > 0 && tries > 0; layouts--) {
        pattern->lay_out(&placer);
        if (!placer_finish(&placer))
            continue;
        tries--;
        order->judged++;
        if (judge_and_mend(order, pattern, &placer) == VERDICT_GOOD ||
            runner_cancelled(order->runner))
            return true;
    }
    return false;
}

int v1_hole_within(const char *seed, int index, int tries, const Runner *runner, CourseHole *hole)
{
    uint64_t number = hash_text(HASH_START, seed);
    Order order = {plan_hole(number, index), runner, hole, 0};
    *hole = (CourseHole){0};
    text_format(hole->name, sizeof hole->name, "%s %s", order.plan.adjective, order.plan.noun);
    if (!try_layouts(&order, rng_stream(number, (uint64_t)index), tries))
        try_layouts(&order, rng_stream(STANDING_SEED, (uint64_t)order.plan.pattern), V1_TRIES);
    return order.judged;
}

void v1_hole(const char *seed, int index, const Runner *runner, CourseHole *hole)
{
    v1_hole_within(seed, index, V1_TRIES, runner, hole);
}
