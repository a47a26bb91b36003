#include "generator/v2/v2.h"

#include <stdlib.h>

#include "core/object.h"
#include "core/trig.h"
#include "generator/v2/beacon.h"
#include "generator/v2/fence.h"
#include "generator/v2/progress.h"
#include "generator/v2/router.h"
#include "generator/v2/sky.h"

#define MISS_DEGREES 8
#define MISS_POWER 0.2
#define FEW_LOST 5 /* of FENCE_TRAILS */
#define MANY_LOST 11
#define LEAST_STROKE 30.0
#define TURN_TO_SPARE 25
#define MOST_TURN 400
#define MOST_MENDS 3
#define EASIER_BY 6     /* degrees of turning, for each line that came to nothing */
#define LINES 12        /* after which the recipe gives way to the plainest */
#define SKIES_A_LINE 40 /* that offer none, and count as one */

typedef struct {
    Line line;
    const Recipe *recipe;
    Search search;
    int count;
    Trail trails[FENCE_TRAILS];
} Work;

/* Keeps the trails of those near misses of a shot that are lost. */
static void find_losses(Work *work, Lie from, Shot shot)
{
    Shot shots[FENCE_TRAILS];
    Guess guesses[FENCE_TRAILS];
    for (int i = 0; i < FENCE_TRAILS; i++) {
        int row = i / 8;
        shots[i] = shot_off(shot, (2 * (i % 8) - 7) * MISS_DEGREES * SHOT_DEGREE / 7,
                            (int)(shot.power * MISS_POWER * (2 * row - 3) / 3));
    }
    rough_fly(&(Rough){work->line.hole, from, shot.wait, work->line.lanes, 0}, shots, FENCE_TRAILS,
              guesses, work->trails);
    work->count = 0;
    for (int i = 0; i < FENCE_TRAILS; i++)
        if (guesses[i].lost)
            work->trails[work->count++] = work->trails[i];
}

static Shot aim_first(const Hole *hole)
{
    Vec way = vec_sub(hole->beacons[0], hole->tee);
    for (int i = 1; i < hole->beacon_count; i++)
        if (vec_within(hole->beacons[i], hole->tee, vec_length(way)))
            way = vec_sub(hole->beacons[i], hole->tee);
    return (Shot){(int)trig_bearing(way) * SHOT_DEGREE, 55, 0};
}

/* The shot that a player is first offered goes straight at the nearest beacon. */
static void guard_the_obvious(Work *work)
{
    const Hole *hole = work->line.hole;
    Lie tee = lie_tee(hole);
    if (hole->beacon_count == 0 || hole->belt_count > 1 + work->line.count / 2)
        return;
    find_losses(work, tee, aim_first(hole));
    if (work->count > MANY_LOST)
        fence_add(&work->line, FENCE_GUARD, work->trails, work->count, work->count / 2);
}

static bool guard(Work *work)
{
    Line *line = &work->line;
    for (int i = line->count - 1; i >= 0; i--) {
        find_losses(work, line->strokes[i].from, line->strokes[i].shot);
        for (int guards = 0;
             guards < 2 && work->count > FEW_LOST && line->hole->belt_count < 2 + line->count / 3 &&
             fence_add(line, FENCE_GUARD, work->trails, work->count, FEW_LOST);
             guards++)
            find_losses(work, line->strokes[i].from, line->strokes[i].shot);
        if (work->count > MANY_LOST)
            return false;
    }
    guard_the_obvious(work);
    return true;
}

/* Keeps the trails of a solution, and returns the lie of its last shot. */
static Lie trace(Work *work, Solution solution)
{
    const Hole *hole = work->line.hole;
    Lie lie = lie_tee(hole);
    for (int i = 0; i < solution.count; i++) {
        const Shot *shot = &solution.shots[i];
        Guess guess;
        if (i > 0)
            lie = lie_after(hole, lie, shot[-1]);
        rough_fly(&(Rough){hole, lie, shot->wait, work->line.lanes, 0}, shot, 1, &guess,
                  &work->trails[i]);
    }
    work->count = solution.count;
    return lie;
}

/* Across a solution's last shot, and the others near it that sink. */
static bool wall_off(Work *work, Solution solution)
{
    Shot last = solution.shots[solution.count - 1];
    Rough rough = {work->line.hole, trace(work, solution), last.wait, work->line.lanes, 0};
    Shot shots[11 * 9], sinking[FENCE_TRAILS] = {last};
    Guess guesses[COUNT(shots)];
    for (int i = 0; i < COUNT(shots); i++)
        shots[i] = shot_off(last, (i % 11 - 5) * 3 * SHOT_DEGREE, (i / 11 - 4) * 9);
    rough_fly(&rough, shots, COUNT(shots), guesses, NULL);
    int count = 1;
    for (int i = 0; i < COUNT(shots) && count < FENCE_TRAILS; i++)
        if (guesses[i].ending.perch == PERCH_SUNK)
            sinking[count++] = shots[i];
    rough_fly(&rough, sinking, count, guesses, work->trails);
    return fence_add(&work->line, FENCE_WALL, work->trails, count, 3 * count / 4);
}

/* Closes a duller way in: with a wall on a short hole, and a beacon on a long one, if it can. */
static bool mend(Work *work, Solution solution)
{
    Line *line = &work->line;
    const Hole *hole = line->hole;
    bool may_wall = hole->belt_count < 3 + line->count / 2;
    bool wall_first = line->count == 1 || hole->beacon_count >= line->count;
    if (may_wall && wall_first && wall_off(work, solution))
        return true;
    trace(work, solution);
    if (work->recipe->place != PLACE_OPENER && hole->beacon_count < int_max(line->count, 2) &&
        beacon_add_apart(line, work->trails, work->count))
        return true;
    return may_wall && !wall_first && wall_off(work, solution);
}

/* Whether the solution has the recipe's idea. A longer hole may have a second way as good. */
static bool is_the_idea(Work *work, Solution solution, int least_turn)
{
    const Hole *hole = work->line.hole;
    const Leg *legs = work->recipe->legs;
    bool jumped = false;
    trace(work, solution);
    for (int i = 0; i < solution.count; i++) {
        Progress shot = progress_begin(&work->trails[i]);
        while (progress_step(&shot, hole, &work->trails[i]))
            continue;
        if (shot.scraped || shot.length < LEAST_STROKE || progress_turn(&shot) > MOST_TURN)
            return false;
        if (solution.count == 1 && (progress_turn(&shot) > legs[0].most_turn + TURN_TO_SPARE ||
                                    !progress_went(&shot, hole, legs[0].via) ||
                                    bit_count(shot.passed) < hole->planet_count))
            return false;
        jumped |= shot.jumped;
    }
    return jumped == (hole->wormhole_count > 0) && solution_turning(hole, solution) >= least_turn;
}

/* Judges by the line that `solve` gives. A hole without a new object would go to the other search.
 */
static bool prove(Work *work, int least_turn)
{
    const Hole *hole = work->line.hole;
    int shots = work->line.count;
    for (int mends = 0;; mends++) {
        Solution solution = router_solve(&work->search, lie_tee(hole), ROUTER_NARROW, shots, NULL);
        if (solution.count == 0)
            return false;
        if (solution.count == shots && is_the_idea(work, solution, least_turn)) {
            ObjectId culprit;
            Error error;
            return !hole_is_classic(hole) && hole_check(hole, &culprit, &error);
        }
        if (mends == MOST_MENDS || !mend(work, solution))
            return false;
    }
}

static bool find_line(Work *work)
{
    Line *line = &work->line;
    for (int skies = 0; skies < SKIES_A_LINE; skies++) {
        sky_scatter(line->hole, work->recipe, &line->rng);
        if (line_lay(line, work->recipe) && guard(work))
            return true;
    }
    return false;
}

void v2_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole)
{
    uint64_t seed = hash_text(HASH_START, id->name);
    const Theme *theme = theme_get(theme_number(id));
    Work *work = mem_resize(NULL, 1, sizeof *work);
    *hole = (CourseHole){0};
    work->line =
        (Line){&hole->layout, rng_stream(seed, (uint64_t)index), .lanes = runner_lanes(runner)};
    work->recipe = recipe_deal(seed, theme, index);
    work->search = search_open(&hole->layout, runner);
    for (int lines = 0; !runner_cancelled(runner); lines++) {
        if (lines == LINES)
            work->recipe = recipe_plainest(work->recipe);
        if (find_line(work) && prove(work, work->recipe->turn - EASIER_BY * (lines / 2)))
            break;
    }
    int adjective = (int)(seed % THEME_ADJECTIVES) + index + index / THEME_ADJECTIVES;
    text_format(hole->name, sizeof hole->name, "%s %s",
                theme->adjectives[adjective % THEME_ADJECTIVES], work->recipe->noun);
    text_format(hole->tip, sizeof hole->tip, "%s", work->recipe->tip);
    text_format(hole->chapter, sizeof hole->chapter, "%s", index == 0 ? theme->name : "");
    hole->par = recipe_shots(work->recipe) + 1;
    free(work);
}
