#include "generator/v3/v3.h"

#include <stdlib.h>

#include "core/object.h"
#include "generator/theme.h"
#include "generator/v2/progress.h"
#include "generator/v2/router.h"
#include "generator/v3/scout.h"
#include "generator/v3/tip.h"

#define LEAST_TURN 115    /* degrees, of a line's most bent shot */
#define EASIER_BY 5       /* for each proof that came to nothing */
#define LAST_EASIER_BY 35 /* for its last shot */
#define MOST_TURN 400
#define LEAST_SHOT_LENGTH 35.0
#define LEAST_LINE_LENGTH 80.0
#define GOALS_A_SYSTEM 2
#define MOST_SYSTEMS 60 /* after which a kind gives way to the plainest */

/* Whether its shots are worth playing: long, clear of the edge, through any wormhole, and with a
 * curve to finish. */
static bool is_good(const Hole *hole, Solution solution, int last_turn, Lanes lanes)
{
    Lie lie = lie_tee(hole);
    bool jumped = false;
    double length = 0;
    for (int i = 0; i < solution.count; i++) {
        Guess guess;
        Trail trail;
        rough_fly(&(Rough){hole, lie, solution.shots[i].wait, lanes, 0}, &solution.shots[i], 1,
                  &guess, &trail);
        Progress shot = progress_begin(&trail);
        while (progress_step(&shot, hole, &trail))
            continue;
        if (shot.scraped || shot.length < LEAST_SHOT_LENGTH || progress_turn(&shot) > MOST_TURN)
            return false;
        if (i == solution.count - 1 && progress_turn(&shot) < last_turn)
            return false;
        jumped |= shot.jumped;
        length += shot.length;
        lie = lie_after(hole, lie, solution.shots[i]);
    }
    return jumped == (hole->wormhole_count > 0) && length >= LEAST_LINE_LENGTH;
}

/* Returns no shots if the hole's best line is not one for this system. */
static Solution prove(const Hole *hole, const System *system, int least_turn, const Runner *runner)
{
    ShotSearch search = search_open(hole, runner);
    ObjectId culprit;
    if (!hole_check(hole, &culprit, &(Error){""}))
        return (Solution){0};
    Solution best = router_solve(&search, lie_tee(hole), ROUTER_NARROW, system->shots.high, NULL);
    bool good = best.count >= system->shots.low &&
                is_good(hole, best, least_turn - LAST_EASIER_BY, runner_lanes(runner)) &&
                solution_turning(hole, best) >= least_turn;
    return good ? best : (Solution){0};
}

static Solution build(Hole *hole, const System **system, int width, Rng *rng, const Runner *runner)
{
    Scout *scout = mem_resize(NULL, 1, sizeof *scout);
    Solution line = {0};
    for (int systems = 0, failed = 0; line.count == 0 && !runner_cancelled(runner);) {
        Zone zone;
        if (!compose_system(hole, *system, rng, &zone))
            continue;
        if (++systems == MOST_SYSTEMS) {
            *system = system_plainest();
            continue;
        }
        scout_fly(scout, hole, runner_lanes(runner));
        for (int goals = 0; goals < GOALS_A_SYSTEM && line.count == 0 &&
                            scout_place_goal(scout, hole, zone,
                                             (*system)->shots.high == 1 ? width : 0, systems, rng);
             goals++)
            line = prove(hole, *system, LEAST_TURN - EASIER_BY * failed++, runner);
    }
    free(scout);
    return line;
}

void v3_hole(const CourseId *id, int index, const Runner *runner, CourseHole *hole)
{
    uint64_t seed = hash_text(HASH_START, id->name);
    Rng rng = rng_stream(seed, (uint64_t)index);
    const Character *character = system_character(id);
    const System *system = system_deal(id, index);
    *hole = (CourseHole){0};
    Solution line = build(&hole->layout, &system, character->width, &rng, runner);
    theme_name_hole(id, index, system->noun, hole);
    if (character->tips && line.count)
        text_format(hole->tip, sizeof hole->tip, "%s", tip_for(&hole->layout, line).text);
    hole->par = solution_par(line);
}

int v3_mulligans(const CourseId *id)
{
    return system_character(id)->mulligans;
}
