#include "generator/v2/audition.h"

#include <stdlib.h>

#include "core/trig.h"
#include "generator/v2/progress.h"
#include "generator/v2/sky.h"

#define SAMPLES 176
#define AT_ONCE 44 /* of those, since their trails are large */
#define FINALISTS 12
#define SIDES 4
#define SIDE_DEGREES 2
#define SIDE_POWER 3
#define MOST_SPREAD 7.5 /* of a shot's sides, at its goal */
#define LEAST_STEPS 36
#define MOST_STEPS 150
#define LEAST_LENGTH 62.0

/* The steps at which a leg could end. */
typedef struct {
    int count;
    Progress at[MOST_STEPS];
} Cuts;

typedef struct {
    const Line *line;
    const Leg *leg;
    double kindness; /* the cost of spread */
    Rough rough;
    const Shot *shots; /* those in hand */
    Guess guesses[AT_ONCE];
    Trail trails[AT_ONCE];
    double merit; /* of the best, which is this */
    Stroke *best;
    PlanetSet passed;
} Audition;

/* A goal stands clear of everything, and of the line that leads to it. */
static bool has_room(const Audition *audition, const Trail *trail, int step)
{
    const Line *line = audition->line;
    const Hole *hole = line->hole;
    Vec at = trail_point(trail, step);
    bool last = audition->leg->goal == TO_BLACKHOLE;
    if (vec_within(at, hole->tee, last ? 22 : 36) ||
        vec_within(at, trail_point(trail, 0), line->count ? 34 : 22))
        return false;
    for (int i = 1; i < line->count; i++)
        if (vec_within(at, line->strokes[i].from.position, 24))
            return false;
    if (audition->leg->goal == TO_PLANET)
        return true;
    if (sky_edge_room(at) < 9 || sky_room(hole, at) < (last ? 9 : 12))
        return false;
    for (int i = 0; i < hole->nebula_count; i++)
        if (vec_within(at, hole->nebulas[i].centre, hole->nebulas[i].radius + 10))
            return false;
    for (int i = 0; i < line->count; i++)
        if (trail_distance(&line->strokes[i].trail, 0, ROUGH_STEPS, at) < (last ? 10 : 14))
            return false;
    return trail_distance(trail, 0, step / 2, at) > 14;
}

/* A quick test that spares most shots a closer look. */
static bool may_do(const Audition *audition, int sample)
{
    const Guess *guess = &audition->guesses[sample];
    const Leg *leg = audition->leg;
    const Trail *trail = &audition->trails[sample];
    if (guess->steps < LEAST_STEPS ||
        (leg->goal == TO_PLANET &&
         (guess->ending.perch < PERCH_PLANET || guess->ending.perch >= PERCH_BELT)))
        return false;
    Vec first = vec_unit(vec_sub(trail_point(trail, 1), trail_point(trail, 0)));
    return leg->via == VIA_BOTH_WAYS || guess->steps > MOST_STEPS ||
           vec_dot(first, vec_unit(guess->velocity)) <
               -trig_heading(int_min(leg->least_turn, 120)).y;
}

static void find_cuts(const Audition *audition, int sample, Cuts *cuts)
{
    const Line *line = audition->line;
    const Leg *leg = audition->leg;
    const Trail *trail = &audition->trails[sample];
    PlanetSet all = planet_bit(line->hole->planet_count) - 1;
    cuts->count = 0;
    if (!may_do(audition, sample))
        return;
    for (Progress now = progress_begin(trail);
         now.step < MOST_STEPS && progress_step(&now, line->hole, trail) && !now.scraped &&
         progress_turn(&now) <= leg->most_turn;)
        if ((leg->goal == TO_PLANET ? now.step == trail->count - 1 : now.step % 3 == 0) &&
            progress_turn(&now) >= leg->least_turn && now.length >= LEAST_LENGTH &&
            (leg->goal != TO_BLACKHOLE || (line->used | now.passed) == all) &&
            progress_went(&now, line->hole, leg->via) && has_room(audition, trail, now.step))
            cuts->at[cuts->count++] = now;
}

/* The share of a trail that runs along the strokes before it. */
static double overlap(const Line *line, const Trail *trail, int steps)
{
    int near = 0;
    for (int i = 0; i < line->count; i++)
        for (int part = 2; part <= 9; part++)
            near += trail_distance(&line->strokes[i].trail, 0, ROUGH_STEPS,
                                   trail_point(trail, steps * part / 9)) < 14;
    return near / 8.0;
}

/* Prefers a line that covers new ground, meets new bodies, and forgives. */
static void try_sample(Audition *audition, int sample, const Cuts *cuts)
{
    Shot shot = audition->shots[sample];
    Shot sides[SIDES] = {shot_off(shot, -SIDE_DEGREES * SHOT_DEGREE, 0),
                         shot_off(shot, SIDE_DEGREES * SHOT_DEGREE, 0),
                         shot_off(shot, 0, -SIDE_POWER), shot_off(shot, 0, SIDE_POWER)};
    Guess guesses[SIDES];
    Trail trails[SIDES];
    rough_fly(&audition->rough, sides, SIDES, guesses, trails);
    for (const Progress *cut = cuts->at; cut < cuts->at + cuts->count; cut++) {
        Vec at = trail_point(&audition->trails[sample], cut->step);
        double spread = 0;
        for (int i = 0; i < SIDES; i++)
            spread =
                fmax(spread, audition->leg->goal != TO_PLANET
                                 ? trail_distance(&trails[i], cut->step / 2, 3 * cut->step / 2, at)
                             : ending_equal(guesses[i].ending, audition->guesses[sample].ending)
                                 ? 0
                                 : INFINITY);
        double merit = cut->high.y - cut->low.y + 0.4 * (cut->high.x - cut->low.x) +
                       0.15 * progress_turn(cut) +
                       20 * bit_count(cut->passed & ~audition->line->used) -
                       audition->kindness * spread;
        if (spread >= MOST_SPREAD || merit <= audition->merit)
            continue;
        merit -= 90 * overlap(audition->line, &audition->trails[sample], cut->step);
        if (merit > audition->merit) {
            audition->merit = merit;
            *audition->best = (Stroke){audition->rough.from, shot, audition->trails[sample]};
            audition->best->trail.count = cut->step + 1;
            audition->passed = cut->passed;
        }
    }
}

/* Where to look for the leg's shot, and how many degrees to either side. */
static Vec likely_way(const Audition *audition, int *arc)
{
    const Hole *hole = audition->line->hole;
    Lie from = audition->rough.from;
    Via via = audition->leg->via;
    bool first = audition->line->count == 0 && via != VIA_LOB;
    *arc = via == VIA_WORMHOLE || via == VIA_NEBULA ? 40
           : first || lie_is_grounded(from)         ? 80
                                                    : 180;
    return !first ? from.offset
                  : vec_sub(via == VIA_WORMHOLE ? hole_mouth(hole, 0)
                            : via == VIA_NEBULA ? hole->nebulas[0].centre
                                                : hole->planets[0].centre,
                            from.position);
}

bool audition_leg(Line *line, const Recipe *recipe, const Rough *rough)
{
    Audition *audition = mem_resize(NULL, 1, sizeof *audition);
    audition->line = line;
    audition->leg = &recipe->legs[line->count];
    audition->kindness = recipe->place == PLACE_ACE || recipe->place == PLACE_TWIST ? -2 : 5;
    audition->rough = *rough;
    audition->merit = 0;
    audition->best = &line->strokes[line->count];
    Shot shots[SAMPLES];
    int arc = 0;
    int middle = (int)trig_bearing(likely_way(audition, &arc));
    for (Shot *shot = shots; shot < shots + SAMPLES; shot++) {
        int degrees = middle + rng_int(&line->rng, -arc, arc);
        *shot =
            (Shot){int_wrap(degrees, 360) * SHOT_DEGREE, rng_int(&line->rng, 22, 78), rough->wait};
    }
    for (int i = 0, finalists = 0; i < SAMPLES && finalists < FINALISTS; i++) {
        Cuts cuts;
        if (i % AT_ONCE == 0) {
            audition->shots = shots + i;
            rough_fly(rough, audition->shots, AT_ONCE, audition->guesses, audition->trails);
        }
        find_cuts(audition, i % AT_ONCE, &cuts);
        if (cuts.count > 0)
            try_sample(audition, i % AT_ONCE, &cuts);
        finalists += cuts.count > 0;
    }
    bool found = audition->merit > 0;
    line->used |= found ? audition->passed : 0;
    line->count += found;
    free(audition);
    return found;
}
