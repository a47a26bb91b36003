/* Changes a flight at random, and keeps what brings it nearer to its time, takes fewer taps or
 * leaves more room for error. */
#include "tools/medals.h"

#include <stdlib.h>
#include <string.h>

#include "core/rng.h"

#define PLAN_TAPS 48
#define CHANGES 800
#define LONGEST (20 * STEPS_PER_SECOND)
#define SHAKES 4
#define LOST 10000.0 /* the cost of a plan that does not finish; all costs are in steps */
#define MISS_COST 25.0

typedef struct {
    Tap list[PLAN_TAPS];
    int count, steps;
    int idle; /* steps on the tee that it does not need for turning */
    double cost;
} Plan;

typedef struct {
    const Challenge *flight;
    Style style;
    Rng rng;
    int longest;
} Search;

/* Its steps, or LOST. Drops the taps that come too late. */
static double fly(const Search *search, Plan *plan)
{
    Pilot pilot = {0};
    Race race;
    int next = 0;
    race_start(&race, search->flight);
    for (int due = 0; race.state == RACE_RUNNING && race.steps < search->longest;) {
        if (next < plan->count && race.steps == due) {
            pilot_tap(&pilot, &race.vehicle, plan->list[next].key);
            due += plan->list[next++].steps;
        }
        taps_step(&pilot, &race);
        if (race.impact.speed > 0 && !race.on_tee)
            break; /* a medal's run touches nothing */
    }
    double excess = vec_length(race.vehicle.body.velocity) - RACE_GENTLE_SPEED;
    plan->count = next;
    plan->idle = 0;
    for (int i = 0; i < next && plan->list[i].key != PILOT_MORE; i++)
        plan->idle +=
            plan->list[i].steps - (plan->list[i].key == PILOT_LESS ? 0 : search->style.gap);
    return race.state != RACE_FINISHED || (search->style.soft && excess > 0) ? LOST : race.steps;
}

/* A plan that cannot beat `rival` is spared the shaking. */
static void judge(const Search *search, Plan *plan, double rival)
{
    const Style *style = &search->style;
    double steps = fly(search, plan);
    Rng rng = rng_stream(0, 0);
    plan->steps = steps < LOST ? (int)steps : 0;
    plan->cost = steps < LOST ? fabs(steps - style->target) + 3 * plan->count +
                                    (style->target ? 1.2 * plan->idle : 0)
                              : steps;
    for (int i = 0; i < SHAKES && style->jitter && plan->steps && plan->cost < rival; i++) {
        Plan shaken = *plan;
        for (int k = 0; k < shaken.count; k++)
            shaken.list[k].steps += rng_int(&rng, -style->jitter, style->jitter);
        plan->cost += fly(search, &shaken) < LOST ? 0 : MISS_COST;
    }
}

static void insert(Plan *plan, int place, Tap tap)
{
    if (plan->count == PLAN_TAPS)
        return;
    memmove(&plan->list[place + 1], &plan->list[place],
            (size_t)(plan->count++ - place) * sizeof tap);
    plan->list[place] = tap;
}

static PilotKey any_key(Rng *rng)
{
    return (PilotKey)rng_int(rng, PILOT_LEFT, PILOT_LESS);
}

static void change(Search *search, Plan *plan)
{
    Rng *rng = &search->rng;
    int gap = search->style.gap;
    int place = rng_int(rng, 0, plan->count - 1);
    Tap *tap = &plan->list[place];
    int reach = rng_coin(rng) ? 6 : 50;
    int shift = rng_int(rng, -reach, reach);
    int how = rng_int(rng, 0, 7);
    if (how < 3) {
        tap->steps += shift;
        if (how == 0 && place + 1 < plan->count)
            tap[1].steps -= shift;
    } else if (how < 5) {
        int rest = tap->steps - rng_int(rng, gap, int_max(tap->steps, gap));
        tap->steps -= rest;
        insert(plan, place + (how == 3), (Tap){any_key(rng), rest});
    } else if (how == 5 && plan->count > 1) {
        if (place > 0 && shift > 0)
            tap[-1].steps += tap->steps;
        memmove(tap, tap + 1, (size_t)(--plan->count - place) * sizeof *tap);
    } else if (how == 6 && place + 1 < plan->count) {
        PilotKey key = tap->key;
        tap->key = tap[1].key;
        tap[1].key = key;
    } else {
        tap->key = any_key(rng);
    }
}

int medals_polish(const Challenge *flight, Style style, Taps *taps)
{
    Search search = {flight, style, rng_stream(challenge_hash(flight), (uint64_t)style.target),
                     LONGEST};
    Plan best = {.count = int_min(taps->count, PLAN_TAPS)};
    memcpy(best.list, taps->list, sizeof best.list);
    judge(&search, &best, FAR);
    for (int i = 0; i < CHANGES && best.steps > 0; i++) {
        Plan plan = best;
        search.longest = int_max(best.steps, style.target) + STEPS_PER_SECOND / 2;
        for (int k = rng_int(&search.rng, 1, 3); k > 0; k--)
            change(&search, &plan);
        for (int k = 0; k < plan.count; k++)
            plan.list[k].steps = int_max(plan.list[k].steps, style.gap);
        judge(&search, &plan, best.cost);
        if (plan.cost <= best.cost)
            best = plan;
    }
    taps->count = best.count;
    memcpy(taps->list, best.list, sizeof best.list);
    return best.steps;
}
