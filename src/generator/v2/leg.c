#include "generator/v2/leg.h"

#include <stdlib.h>

#include "core/trig.h"
#include "generator/v2/progress.h"
#include "generator/v2/scatter.h"

#define SAMPLES 176
#define AT_ONCE 44 /* of those, since their trails are large */
#define FINALISTS 12
#define SIDES 4
#define SIDE_DEGREES 2
#define SIDE_POWER 3
#define MOST_SPREAD 7.5 /* how far from the goal the shots to either side may pass */
#define LEAST_STEPS 36
#define MOST_STEPS 150
#define LEAST_LENGTH 62.0

/* The steps at which a leg could end. */
typedef struct {
    int count;
    Progress at[MOST_STEPS];
} LegEnds;

typedef struct {
    const IntendedLine *line;
    const Leg *leg;
    double spread_cost; /* for each unit of spread; negative where a harder shot is wanted */
    Rough rough;
    const Shot *shots; /* the AT_ONCE shots being tried */
    Guess guesses[AT_ONCE];
    Trail trails[AT_ONCE];
    double score; /* of the best shot so far */
    IntendedShot *best;
    PlanetSet passed;
} LegSearch;

/* A goal stands clear of everything, and of the line that leads to it. */
static bool has_room(const LegSearch *search, const Trail *trail, int step)
{
    const IntendedLine *line = search->line;
    const Hole *hole = line->hole;
    Vec at = trail_point(trail, step);
    bool last = search->leg->goal == TO_BLACKHOLE;
    if (vec_within(at, hole->tee, last ? 22 : 36) ||
        vec_within(at, trail_point(trail, 0), line->count ? 34 : 22))
        return false;
    for (int i = 1; i < line->count; i++)
        if (vec_within(at, line->shots[i].from.position, 24))
            return false;
    if (search->leg->goal == TO_PLANET)
        return true;
    if (scatter_edge_room(at) < 9 || scatter_room(hole, at) < (last ? 9 : 12))
        return false;
    for (int i = 0; i < hole->nebula_count; i++)
        if (vec_within(at, hole->nebulas[i].centre, hole->nebulas[i].radius + 10))
            return false;
    for (int i = 0; i < line->count; i++)
        if (trail_distance(&line->shots[i].trail, 0, ROUGH_STEPS, at) < (last ? 10 : 14))
            return false;
    return trail_distance(trail, 0, step / 2, at) > 14;
}

/* A quick test that spares most shots a closer look. */
static bool might_fit(const LegSearch *search, int sample)
{
    const Guess *guess = &search->guesses[sample];
    const Leg *leg = search->leg;
    const Trail *trail = &search->trails[sample];
    if (guess->steps < LEAST_STEPS ||
        (leg->goal == TO_PLANET &&
         (guess->ending.place < REST_PLANET || guess->ending.place >= REST_BELT)))
        return false;
    Vec first = vec_unit(vec_sub(trail_point(trail, 1), trail_point(trail, 0)));
    return leg->via == VIA_BOTH_WAYS || guess->steps > MOST_STEPS ||
           vec_dot(first, vec_unit(guess->velocity)) <
               -trig_heading(int_min(leg->least_turn, 120)).y;
}

static void find_ends(const LegSearch *search, int sample, LegEnds *ends)
{
    const IntendedLine *line = search->line;
    const Leg *leg = search->leg;
    const Trail *trail = &search->trails[sample];
    PlanetSet all = planet_bit(line->hole->planet_count) - 1;
    ends->count = 0;
    if (!might_fit(search, sample))
        return;
    for (Progress now = progress_begin(trail);
         now.step < MOST_STEPS && progress_step(&now, line->hole, trail) && !now.scraped &&
         progress_turn(&now) <= leg->most_turn;)
        if ((leg->goal == TO_PLANET ? now.step == trail->count - 1 : now.step % 3 == 0) &&
            progress_turn(&now) >= leg->least_turn && now.length >= LEAST_LENGTH &&
            (leg->goal != TO_BLACKHOLE || (line->used | now.passed) == all) &&
            progress_went(&now, line->hole, leg->via) && has_room(search, trail, now.step))
            ends->at[ends->count++] = now;
}

/* The share of a trail that runs along the shots before it. */
static double overlap(const IntendedLine *line, const Trail *trail, int steps)
{
    int near = 0;
    for (int i = 0; i < line->count; i++)
        for (int part = 2; part <= 9; part++)
            near += trail_distance(&line->shots[i].trail, 0, ROUGH_STEPS,
                                   trail_point(trail, steps * part / 9)) < 14;
    return near / 8.0;
}

/* Scores a shot at each place where it could end. It prefers one that covers new ground, passes new
 * bodies and forgives small errors. */
static void try_sample(LegSearch *search, int sample, const LegEnds *ends)
{
    Shot shot = search->shots[sample];
    Shot sides[SIDES] = {shot_off(shot, -SIDE_DEGREES * SHOT_DEGREE, 0),
                         shot_off(shot, SIDE_DEGREES * SHOT_DEGREE, 0),
                         shot_off(shot, 0, -SIDE_POWER), shot_off(shot, 0, SIDE_POWER)};
    Guess guesses[SIDES];
    Trail trails[SIDES];
    rough_fly(&search->rough, sides, SIDES, guesses, trails);
    for (const Progress *end = ends->at; end < ends->at + ends->count; end++) {
        Vec at = trail_point(&search->trails[sample], end->step);
        double spread = 0;
        for (int i = 0; i < SIDES; i++)
            spread =
                fmax(spread, search->leg->goal != TO_PLANET
                                 ? trail_distance(&trails[i], end->step / 2, 3 * end->step / 2, at)
                             : ending_equal(guesses[i].ending, search->guesses[sample].ending)
                                 ? 0
                                 : INFINITY);
        double score = end->high.y - end->low.y + 0.4 * (end->high.x - end->low.x) +
                       0.15 * progress_turn(end) +
                       20 * bit_count(end->passed & ~search->line->used) -
                       search->spread_cost * spread;
        if (spread >= MOST_SPREAD || score <= search->score)
            continue;
        score -= 90 * overlap(search->line, &search->trails[sample], end->step);
        if (score > search->score) {
            search->score = score;
            *search->best = (IntendedShot){search->rough.from, shot, search->trails[sample]};
            search->best->trail.count = end->step + 1;
            search->passed = end->passed;
        }
    }
}

/* Where to look for the leg's shot, and how many degrees to either side. */
static Vec likely_way(const LegSearch *search, int *arc)
{
    const Hole *hole = search->line->hole;
    Lie from = search->rough.from;
    Via via = search->leg->via;
    bool first = search->line->count == 0 && via != VIA_LOB;
    *arc = via == VIA_WORMHOLE || via == VIA_NEBULA ? 40
           : first || lie_is_grounded(from)         ? 80
                                                    : 180;
    return !first ? from.offset
                  : vec_sub(via == VIA_WORMHOLE ? hole_mouth(hole, 0)
                            : via == VIA_NEBULA ? hole->nebulas[0].centre
                                                : hole->planets[0].centre,
                            from.position);
}

bool leg_choose(IntendedLine *line, const Recipe *recipe, const Rough *rough)
{
    LegSearch *search = mem_resize(NULL, 1, sizeof *search);
    search->line = line;
    search->leg = &recipe->legs[line->count];
    search->spread_cost = recipe->slot == SLOT_ACE || recipe->slot == SLOT_TWIST ? -2 : 5;
    search->rough = *rough;
    search->score = 0;
    search->best = &line->shots[line->count];
    Shot shots[SAMPLES];
    int arc = 0;
    int middle = (int)trig_bearing(likely_way(search, &arc));
    for (Shot *shot = shots; shot < shots + SAMPLES; shot++) {
        int degrees = middle + rng_int(&line->rng, -arc, arc);
        *shot =
            (Shot){int_wrap(degrees, 360) * SHOT_DEGREE, rng_int(&line->rng, 22, 78), rough->wait};
    }
    for (int i = 0, finalists = 0; i < SAMPLES && finalists < FINALISTS; i++) {
        LegEnds ends;
        if (i % AT_ONCE == 0) {
            search->shots = shots + i;
            rough_fly(rough, search->shots, AT_ONCE, search->guesses, search->trails);
        }
        find_ends(search, i % AT_ONCE, &ends);
        if (ends.count > 0)
            try_sample(search, i % AT_ONCE, &ends);
        finalists += ends.count > 0;
    }
    bool found = search->score > 0;
    line->used |= found ? search->passed : 0;
    line->count += found;
    free(search);
    return found;
}
