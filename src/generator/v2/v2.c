#include "generator/v2/v2.h"

#include <stdlib.h>

#include "core/object.h"
#include "core/trig.h"
#include "generator/v2/barrier_belt.h"
#include "generator/v2/beacon.h"
#include "generator/v2/progress.h"
#include "generator/v2/router.h"
#include "generator/v2/scatter.h"

#define MISS_DEGREES 8
#define MISS_POWER 0.2
#define FEW_LOST 5 /* of BELT_MOST_TRAILS */
#define MANY_LOST 11
#define LEAST_SHOT_LENGTH 30.0
#define TURN_TO_SPARE 25
#define MOST_TURN 400
#define MOST_SHORT_CUTS 3
#define EASIER_BY 6        /* degrees of turning, for each line that came to nothing */
#define MOST_LINES 12      /* after which the recipe gives way to the plainest */
#define SCATTERS_A_LINE 40 /* this many layouts without a line count as one failed line */

typedef struct {
    IntendedLine line;
    const Recipe *recipe;
    ShotSearch search;
    int count;
    Trail trails[BELT_MOST_TRAILS];
} HoleBuilder;

/* Keeps the trails of those near misses of a shot that are lost. */
static void find_losses(HoleBuilder *builder, Lie from, Shot shot)
{
    Shot shots[BELT_MOST_TRAILS];
    Guess guesses[BELT_MOST_TRAILS];
    for (int i = 0; i < BELT_MOST_TRAILS; i++) {
        int row = i / 8;
        shots[i] = shot_off(shot, (2 * (i % 8) - 7) * MISS_DEGREES * SHOT_DEGREE / 7,
                            (int)(shot.power * MISS_POWER * (2 * row - 3) / 3));
    }
    rough_fly(&(Rough){builder->line.hole, from, shot.wait, builder->line.lanes, 0}, shots,
              BELT_MOST_TRAILS, guesses, builder->trails);
    builder->count = 0;
    for (int i = 0; i < BELT_MOST_TRAILS; i++)
        if (guesses[i].lost)
            builder->trails[builder->count++] = builder->trails[i];
}

static Shot first_aim(const Hole *hole)
{
    Vec way = vec_sub(hole->beacons[0], hole->tee);
    for (int i = 1; i < hole->beacon_count; i++)
        if (vec_within(hole->beacons[i], hole->tee, vec_length(way)))
            way = vec_sub(hole->beacons[i], hole->tee);
    return (Shot){(int)trig_bearing(way) * SHOT_DEGREE, 55, 0};
}

/* The aim starts straight at the nearest beacon, so many players try that shot. A belt keeps it
 * from being lost. */
static void guard_first_aim(HoleBuilder *builder)
{
    const Hole *hole = builder->line.hole;
    Lie tee = lie_tee(hole);
    if (hole->beacon_count == 0 || hole->belt_count > 1 + builder->line.count / 2)
        return;
    find_losses(builder, tee, first_aim(hole));
    if (builder->count > MANY_LOST)
        barrier_belt_add(&builder->line, BELT_GUARD, builder->trails, builder->count,
                         builder->count / 2);
}

static bool add_guards(HoleBuilder *builder)
{
    IntendedLine *line = &builder->line;
    for (int i = line->count - 1; i >= 0; i--) {
        find_losses(builder, line->shots[i].from, line->shots[i].shot);
        for (int guards = 0;
             guards < 2 && builder->count > FEW_LOST &&
             line->hole->belt_count < 2 + line->count / 3 &&
             barrier_belt_add(line, BELT_GUARD, builder->trails, builder->count, FEW_LOST);
             guards++)
            find_losses(builder, line->shots[i].from, line->shots[i].shot);
        if (builder->count > MANY_LOST)
            return false;
    }
    guard_first_aim(builder);
    return true;
}

/* Keeps the trails of a solution, and returns the lie of its last shot. */
static Lie trace(HoleBuilder *builder, Solution solution)
{
    const Hole *hole = builder->line.hole;
    Lie lie = lie_tee(hole);
    for (int i = 0; i < solution.count; i++) {
        const Shot *shot = &solution.shots[i];
        Guess guess;
        if (i > 0)
            lie = lie_after(hole, lie, shot[-1]);
        rough_fly(&(Rough){hole, lie, shot->wait, builder->line.lanes, 0}, shot, 1, &guess,
                  &builder->trails[i]);
    }
    builder->count = solution.count;
    return lie;
}

/* Lays a belt across a solution's last shot, and the other shots near it that sink. */
static bool wall_off(HoleBuilder *builder, Solution solution)
{
    Shot last = solution.shots[solution.count - 1];
    Rough rough = {builder->line.hole, trace(builder, solution), last.wait, builder->line.lanes, 0};
    Shot shots[11 * 9], sinking[BELT_MOST_TRAILS] = {last};
    Guess guesses[COUNT(shots)];
    for (int i = 0; i < COUNT(shots); i++)
        shots[i] = shot_off(last, (i % 11 - 5) * 3 * SHOT_DEGREE, (i / 11 - 4) * 9);
    rough_fly(&rough, shots, COUNT(shots), guesses, NULL);
    int count = 1;
    for (int i = 0; i < COUNT(shots) && count < BELT_MOST_TRAILS; i++)
        if (guesses[i].ending.place == REST_SUNK)
            sinking[count++] = shots[i];
    rough_fly(&rough, sinking, count, guesses, builder->trails);
    return barrier_belt_add(&builder->line, BELT_WALL, builder->trails, count, 3 * count / 4);
}

/* Closes a way in that is shorter or straighter than the recipe's. It prefers a wall on a short
 * hole, and a beacon on a long one. */
static bool close_short_cut(HoleBuilder *builder, Solution solution)
{
    IntendedLine *line = &builder->line;
    const Hole *hole = line->hole;
    bool may_wall = hole->belt_count < 3 + line->count / 2;
    bool wall_first = line->count == 1 || hole->beacon_count >= line->count;
    if (may_wall && wall_first && wall_off(builder, solution))
        return true;
    trace(builder, solution);
    if (builder->recipe->slot != SLOT_OPENER && hole->beacon_count < int_max(line->count, 2) &&
        beacon_add_apart(line, builder->trails, builder->count))
        return true;
    return may_wall && !wall_first && wall_off(builder, solution);
}

/* Whether the solution turns as the recipe asks. Only an ace must follow it closely, since a longer
 * hole may have a second way that is as good. */
static bool follows_recipe(HoleBuilder *builder, Solution solution, int least_turn)
{
    const Hole *hole = builder->line.hole;
    const Leg *legs = builder->recipe->legs;
    bool jumped = false;
    trace(builder, solution);
    for (int i = 0; i < solution.count; i++) {
        Progress shot = progress_begin(&builder->trails[i]);
        while (progress_step(&shot, hole, &builder->trails[i]))
            continue;
        if (shot.scraped || shot.length < LEAST_SHOT_LENGTH || progress_turn(&shot) > MOST_TURN)
            return false;
        if (solution.count == 1 && (progress_turn(&shot) > legs[0].most_turn + TURN_TO_SPARE ||
                                    !progress_went(&shot, hole, legs[0].via) ||
                                    bit_count(shot.passed) < hole->planet_count))
            return false;
        jumped |= shot.jumped;
    }
    return jumped == (hole->wormhole_count > 0) && solution_turning(hole, solution) >= least_turn;
}

/* Whether the router's solution fits the recipe, once short cuts are closed. A hole without a belt,
 * nebula or beacon is rejected, because version 2 would not have solved it with the router. */
static bool prove(HoleBuilder *builder, int least_turn)
{
    const Hole *hole = builder->line.hole;
    int shots = builder->line.count;
    for (int closed = 0;; closed++) {
        Solution solution =
            router_solve(&builder->search, lie_tee(hole), ROUTER_NARROW, shots, NULL);
        if (solution.count == 0)
            return false;
        if (solution.count == shots && follows_recipe(builder, solution, least_turn)) {
            ObjectId culprit;
            Error error;
            return !hole_is_classic(hole) && hole_check(hole, &culprit, &error);
        }
        if (closed == MOST_SHORT_CUTS || !close_short_cut(builder, solution))
            return false;
    }
}

static bool find_line(HoleBuilder *builder)
{
    IntendedLine *line = &builder->line;
    for (int scatters = 0; scatters < SCATTERS_A_LINE; scatters++) {
        scatter_bodies(line->hole, builder->recipe, &line->rng);
        if (line_choose(line, builder->recipe) && add_guards(builder))
            return true;
    }
    return false;
}

void v2_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole)
{
    uint64_t seed = hash_text(HASH_START, id->name);
    const Theme *theme = theme_get(theme_number(id));
    HoleBuilder *builder = mem_resize(NULL, 1, sizeof *builder);
    *hole = (CourseHole){0};
    builder->line = (IntendedLine){&hole->layout, rng_stream(seed, (uint64_t)index),
                                   .lanes = runner_lanes(runner)};
    builder->recipe = recipe_deal(seed, theme, index);
    builder->search = search_open(&hole->layout, runner);
    for (int lines = 0; !runner_cancelled(runner); lines++) {
        if (lines == MOST_LINES)
            builder->recipe = recipe_plainest(builder->recipe);
        if (find_line(builder) && prove(builder, builder->recipe->turn - EASIER_BY * (lines / 2)))
            break;
    }
    theme_name_hole(id, index, builder->recipe->noun, hole);
    text_format(hole->tip, sizeof hole->tip, "%s", builder->recipe->tip);
    hole->par = recipe_shots(builder->recipe) + 1;
    free(builder);
}
