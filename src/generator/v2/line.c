#include "generator/v2/line.h"

#include <stdlib.h>

#include "core/trig.h"
#include "generator/v2/sky.h"
#include "solver/router.h"

#define SAMPLES 256
#define FINALISTS 16
#define SIDES 4
#define SIDE_DEGREES 2
#define SIDE_POWER 3
#define MOST_SPREAD 7.5 /* of a shot's sides, at its goal */
#define MOST_STEPS 150
#define LEAST_LENGTH 62.0
#define EDGE_ROOM 5.0
#define JUMP 12.0 /* a longer step is a wormhole's */
#define LEDGE_RADIUS 13.0

/* What a shot has done so far. */
typedef struct {
    int step;
    double length, left, right; /* the last two in degrees */
    double slowest, fogged;
    bool jumped;
    PlanetSet passed;
    Vec low, high; /* the corners of its box */
} Progress;

/* The steps at which a leg could end. */
typedef struct {
    int count;
    Progress at[MOST_STEPS];
} Cuts;

typedef struct {
    Line *line;
    const Leg *leg;
    Rough rough;
    Shot shots[SAMPLES];
    Guess guesses[SAMPLES];
    Trail trails[SAMPLES];
    double merit; /* of the best, which is this */
    int sample;
    Progress cut;
} Audition;

static void advance(Progress *progress, const Hole *hole, const Trail *trail)
{
    int step = ++progress->step;
    Vec at = trail_point(trail, step);
    Vec move = vec_sub(at, trail_point(trail, step - 1));
    Vec before =
        step > 1 ? vec_sub(trail_point(trail, step - 1), trail_point(trail, step - 2)) : move;
    double length = vec_length(move);
    double both = length * vec_length(before);
    progress->jumped |= length > JUMP;
    if (length < JUMP && vec_within(before, vec(0, 0), JUMP) && both > 0) {
        double turn = vec_cross(before, move) / both / TRIG_RADIANS;
        *(turn < 0 ? &progress->left : &progress->right) += fabs(turn);
        progress->length += length;
        progress->slowest = length < progress->slowest ? length : progress->slowest;
        progress->fogged += hole_nebula_at(hole, at) == NO_BODY ? 0 : length;
    }
    for (int i = 0; i < hole->planet_count; i++)
        if (vec_within(at, hole->planets[i].centre,
                       1.5 * hole->planets[i].radius + 15 + hole->planets[i].orbit.distance))
            progress->passed |= planet_bit(i);
    progress->low = vec(at.x < progress->low.x ? at.x : progress->low.x,
                        at.y < progress->low.y ? at.y : progress->low.y);
    progress->high = vec(at.x > progress->high.x ? at.x : progress->high.x,
                         at.y > progress->high.y ? at.y : progress->high.y);
}

static bool goes_via(const Audition *audition, const Progress *progress, Vec at)
{
    switch (audition->leg->via) {
    case VIA_ANY:
        return !progress->jumped;
    case VIA_BOTH_WAYS:
        return progress->left > 38 && progress->right > 38;
    case VIA_LOB:
        return progress->slowest < 0.45;
    case VIA_HOME:
        return vec_within(at, audition->line->hole->tee, 42);
    case VIA_WORMHOLE:
        return progress->jumped;
    case VIA_NEBULA:
        return progress->fogged > 10;
    }
    return false;
}

static double distance_from(const Trail *trail, int first, int end, Vec point)
{
    double least = INFINITY;
    for (int i = int_max(first, 0); i < int_min(end, trail->count); i++) {
        Vec off = vec_sub(trail_point(trail, i), point);
        least = vec_dot(off, off) < least ? vec_dot(off, off) : least;
    }
    return sqrt(least);
}

/* A goal stands clear of everything, and of the line that leads to it. */
static bool has_room(const Audition *audition, const Trail *trail, int step)
{
    const Line *line = audition->line;
    const Hole *hole = line->hole;
    Vec at = trail_point(trail, step);
    bool last = audition->leg->goal == TO_BLACKHOLE;
    if (vec_within(at, hole->tee, last ? 22 : 45) ||
        vec_within(at, trail_point(trail, 0), line->count ? 45 : 22))
        return false;
    for (int i = 1; i < line->count; i++)
        if (vec_within(at, line->strokes[i].from.position, 36))
            return false;
    if (audition->leg->goal == TO_PLANET)
        return true;
    if (sky_edge_room(at) < 9 || sky_room(hole, at) < (last ? 9 : 14))
        return false;
    for (int i = 0; i < hole->nebula_count; i++)
        if (vec_within(at, hole->nebulas[i].centre, hole->nebulas[i].radius + 10))
            return false;
    for (int i = 0; i < line->count; i++)
        if (distance_from(&line->strokes[i].trail, 0, ROUGH_STEPS, at) < (last ? 10 : 17))
            return false;
    return distance_from(trail, 0, step / 2, at) > 14;
}

static void find_cuts(const Audition *audition, int sample, Cuts *cuts)
{
    const Line *line = audition->line;
    const Leg *leg = audition->leg;
    const Trail *trail = &audition->trails[sample];
    Perch perch = audition->guesses[sample].ending.perch;
    PlanetSet all = planet_bit(line->hole->planet_count) - 1;
    Progress progress = {
        .slowest = JUMP, .low = trail_point(trail, 0), .high = trail_point(trail, 0)};
    cuts->count = 0;
    if (leg->goal == TO_PLANET && (perch < PERCH_PLANET || perch >= PERCH_BELT))
        return;
    while (progress.step < int_min(trail->count - 1, MOST_STEPS)) {
        advance(&progress, line->hole, trail);
        Vec at = trail_point(trail, progress.step);
        double turn = progress.left + progress.right;
        if (turn > leg->most_turn || (sky_edge_room(at) < EDGE_ROOM && progress.length > 12))
            return;
        if ((leg->goal == TO_PLANET ? progress.step == trail->count - 1 : progress.step % 3 == 0) &&
            turn >= leg->least_turn && progress.length >= LEAST_LENGTH &&
            (leg->goal != TO_BLACKHOLE || (line->used | progress.passed) == all) &&
            goes_via(audition, &progress, at) && has_room(audition, trail, progress.step))
            cuts->at[cuts->count++] = progress;
    }
}

/* Prefers a line that covers ground, meets new bodies, and forgives. */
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
                                 ? distance_from(&trails[i], cut->step / 2, 3 * cut->step / 2, at)
                             : ending_equal(guesses[i].ending, audition->guesses[sample].ending)
                                 ? 0
                                 : INFINITY);
        double merit = vec_distance(cut->low, cut->high) + 0.15 * (cut->left + cut->right) +
                       20 * bit_count(cut->passed & ~audition->line->used) - 5 * spread;
        if (spread < MOST_SPREAD && merit > audition->merit) {
            audition->merit = merit;
            audition->sample = sample;
            audition->cut = *cut;
        }
    }
}

static bool audition_shots(Audition *audition)
{
    Line *line = audition->line;
    Lie from = audition->rough.from;
    int arc = lie_is_grounded(from) ? 80 : 180;
    for (Shot *shot = audition->shots; shot < audition->shots + SAMPLES; shot++) {
        int degrees = (int)trig_bearing(from.offset) + rng_int(&line->rng, -arc, arc);
        *shot = (Shot){int_wrap(degrees, 360) * SHOT_DEGREE, rng_int(&line->rng, 22, 78),
                       audition->rough.wait};
    }
    rough_fly(&audition->rough, audition->shots, SAMPLES, audition->guesses, audition->trails);
    audition->merit = 0;
    for (int sample = 0, finalists = 0; sample < SAMPLES && finalists < FINALISTS; sample++) {
        Cuts cuts;
        find_cuts(audition, sample, &cuts);
        if (cuts.count > 0)
            try_sample(audition, sample, &cuts);
        finalists += cuts.count > 0;
    }
    return audition->merit > 0;
}

static void add_goal(Line *line, Goal goal, const Trail *trail)
{
    Hole *hole = line->hole;
    Vec at = trail_point(trail, trail->count - 1);
    Vec heading = vec_unit(vec_sub(at, trail_point(trail, trail->count - 2)));
    Vec back = vec_along(at, heading, -0.2 * LEDGE_RADIUS);
    switch (goal) {
    case TO_BLACKHOLE:
        hole->blackhole = sky_snap(at);
        break;
    case TO_NEBULA:
        hole->nebulas[hole->nebula_count++] = (Nebula){sky_snap(at), rng_int(&line->rng, 10, 13)};
        break;
    case TO_LEDGE: {
        Belt *ledge = &hole->belts[hole->belt_count++];
        *ledge = belt_through(sky_snap(vec_along(back, vec_perp(heading), LEDGE_RADIUS)),
                              vec_along(at, heading, 2),
                              sky_snap(vec_along(back, vec_perp(heading), -LEDGE_RADIUS)));
        ledge->bend = floor(ledge->bend + 0.5);
        break;
    }
    case TO_PLANET:
        break;
    }
}

/* The point of a stroke that is farthest from the trails, among those with room for a beacon. */
static double farthest(const Line *line, const Trail *trail, const Trail *others, int count,
                       Vec *best)
{
    double most = 0;
    for (int step = 0; step < trail->count; step += 2) {
        Vec at = sky_snap(trail_point(trail, step));
        double apart = INFINITY;
        for (int i = 0; i < count; i++)
            apart = fmin(apart, distance_from(&others[i], 0, ROUGH_STEPS, at));
        if (apart > most && sky_room(line->hole, at) > BEACON_RADIUS + 1 && sky_edge_room(at) > 7 &&
            !vec_within(at, trail_point(trail, 0), 18) &&
            !vec_within(at, trail_point(trail, trail->count - 1), 18) &&
            !vec_within(at, line->hole->blackhole, 16)) {
            most = apart;
            *best = at;
        }
    }
    return most;
}

bool line_add_beacon(Line *line, const Trail *others, int count)
{
    double most = 2.5 * BEACON_RADIUS;
    Vec *beacon = &line->hole->beacons[line->hole->beacon_count];
    bool found = false;
    for (int i = 0; i < line->count; i++) {
        Vec at = {0, 0};
        double apart = farthest(line, &line->strokes[i].trail, others, count, &at);
        if (apart > most) {
            most = apart;
            *beacon = at;
            found = true;
        }
    }
    line->hole->beacon_count += found;
    return found;
}

/* At the top of the stroke's curve: where it is farthest from the straight way. */
static bool add_apex_beacon(Line *line, const Trail *trail)
{
    Trail chord = {.count = 20};
    for (int i = 0; i < chord.count; i++) {
        Vec at = vec_lerp(trail_point(trail, 0), trail_point(trail, trail->count - 1),
                          i / (chord.count - 1.0));
        chord.points[i].x = (float)at.x;
        chord.points[i].y = (float)at.y;
    }
    return farthest(line, trail, &chord, 1, &line->hole->beacons[line->hole->beacon_count++]) > 0;
}

static bool lay_leg(Audition *audition)
{
    Line *line = audition->line;
    if (!audition_shots(audition))
        return false;
    Stroke *stroke = &line->strokes[line->count++];
    *stroke = (Stroke){audition->rough.from, audition->shots[audition->sample],
                       audition->trails[audition->sample]};
    stroke->trail.count = audition->cut.step + 1;
    line->used |= audition->cut.passed;
    add_goal(line, audition->leg->goal, &stroke->trail);
    if (audition->leg->goal == TO_BLACKHOLE)
        return true;
    Flight flight;
    flight_simulate(&flight, line->hole, stroke->from, stroke->shot, NULL);
    audition->rough.from = flight_lie(&flight);
    return search_ending(&flight).perch != PERCH_NONE &&
           vec_within(flight.position, trail_point(&stroke->trail, audition->cut.step), 14);
}

bool line_lay(Line *line, const Recipe *recipe)
{
    const Hole *hole = line->hole;
    Audition *audition = mem_resize(NULL, 1, sizeof *audition);
    int wait =
        search_wait(hole, lie_tee(hole), rng_int(&line->rng, 1, ROUTER_PHASES - 1), ROUTER_PHASES);
    audition->line = line;
    audition->rough = (Rough){hole, lie_tee(hole), wait, line->lanes, 0};
    line->count = 0;
    line->used = 0;
    bool laid = true;
    for (int i = 0; laid && i < recipe_shots(recipe); i++) {
        audition->leg = &recipe->legs[i];
        laid = lay_leg(audition);
    }
    free(audition);
    for (int i = 0; laid && i < line->count; i++)
        laid = !recipe->legs[i].beacons || add_apex_beacon(line, &line->strokes[i].trail);
    return laid;
}
