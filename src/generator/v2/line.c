#include "generator/v2/line.h"

#include <stdlib.h>

#include "core/object.h"
#include "core/trig.h"
#include "generator/v2/progress.h"
#include "generator/v2/sky.h"
#include "solver/router.h"

#define SAMPLES 176
#define FINALISTS 12
#define SIDES 4
#define SIDE_DEGREES 2
#define SIDE_POWER 3
#define MOST_SPREAD 7.5 /* of a shot's sides, at its goal */
#define LEAST_STEPS 36
#define MOST_STEPS 150
#define LEAST_LENGTH 62.0
#define LEDGE_RADIUS 16.0
#define LEAST_SPAN 72.0 /* along the field */
#define CENTRING 0.45
#define BEACONS_APART 28.0
#define LATE_BEACON 0.25 /* units, for each step beyond the dots */
#define NUDGES 7         /* of angle, and of power */

/* The steps at which a leg could end. */
typedef struct {
    int count;
    Progress at[MOST_STEPS];
} Cuts;

typedef struct {
    Line *line;
    const Leg *leg;
    double kindness; /* the cost of spread */
    Rough rough;
    Shot shots[SAMPLES];
    Guess guesses[SAMPLES];
    Trail trails[SAMPLES];
    double merit; /* of the best, which is this */
    int sample;
    Progress cut;
} Audition;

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
        if (distance_from(&line->strokes[i].trail, 0, ROUGH_STEPS, at) < (last ? 10 : 14))
            return false;
    return distance_from(trail, 0, step / 2, at) > 14;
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
            near += distance_from(&line->strokes[i].trail, 0, ROUGH_STEPS,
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
                                 ? distance_from(&trails[i], cut->step / 2, 3 * cut->step / 2, at)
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
            audition->sample = sample;
            audition->cut = *cut;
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

static bool audition_shots(Audition *audition)
{
    Line *line = audition->line;
    int arc = 0;
    int middle = (int)trig_bearing(likely_way(audition, &arc));
    for (Shot *shot = audition->shots; shot < audition->shots + SAMPLES; shot++) {
        int degrees = middle + rng_int(&line->rng, -arc, arc);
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
    Vec back = vec_along(at, heading, -0.25 * LEDGE_RADIUS);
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

static bool fits_beacon(const Line *line, const Trail *trail, Vec at)
{
    const Hole *hole = line->hole;
    for (int i = 0; i < hole->beacon_count; i++)
        if (vec_within(at, hole->beacons[i], BEACONS_APART))
            return false;
    for (int i = 0; i < 2 * hole->wormhole_count; i++)
        if (vec_within(at, hole_mouth(hole, i), 18))
            return false;
    /* Out in the open, a second try at one that was missed would be lost. */
    bool sheltered = false;
    for (const Planet *planet = hole->planets; planet < hole->planets + hole->planet_count;
         planet++)
        sheltered |= !planet->repulsor && vec_within(at, planet->centre, 3 * planet->radius);
    return sheltered && sky_room(hole, at) > BEACON_REACH && sky_edge_room(at) > 12 &&
           !vec_within(at, hole->tee, 18) && !vec_within(at, trail_point(trail, 0), 18) &&
           !vec_within(at, trail_point(trail, trail->count - 1), 18) &&
           !vec_within(at, hole->blackhole, 18);
}

/* The point of a stroke that is farthest from the trails. Early ones are easier to aim at. */
static double farthest(const Line *line, const Trail *trail, const Trail *others, int count,
                       Vec *best)
{
    double most = -INFINITY;
    for (int step = 0; step < trail->count; step += 2) {
        Vec at = sky_snap(trail_point(trail, step));
        double apart = INFINITY;
        for (int i = 0; i < count; i++)
            apart = fmin(apart, distance_from(&others[i], 0, ROUGH_STEPS, at));
        apart -= LATE_BEACON * int_max(step - PREVIEW_STEPS / ROUGH_STRIDE, 0);
        if (apart > most && fits_beacon(line, trail, at)) {
            most = apart;
            *best = at;
        }
    }
    return most;
}

bool line_add_beacon(Line *line, const Trail *others, int count)
{
    double most = 1.5 * BEACON_REACH;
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
    bool fits = farthest(line, trail, &chord, 1, &line->hole->beacons[line->hole->beacon_count]) >
                -INFINITY;
    line->hole->beacon_count += fits;
    return fits;
}

static bool ledges_are_clear(const Hole *hole)
{
    for (const Belt *belt = hole->belts; belt < hole->belts + hole->belt_count; belt++)
        for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
            if (vec_within(at->centre, belt_nearest(belt, at->centre), at->radius + 2))
                return false;
    return true;
}

static bool lay_leg(Audition *audition)
{
    Line *line = audition->line;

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
    stroke->trail.points[stroke->trail.count - 1].x = (float)flight.position.x;
    stroke->trail.points[stroke->trail.count - 1].y = (float)flight.position.y;
    return search_ending(&flight).perch != PERCH_NONE && ledges_are_clear(line->hole) &&
           vec_within(flight.position, audition->cut.at, 14);
}

/* The black hole has a pull of its own, which each stroke must now allow for. */
static bool settle(Audition *audition, Stroke *stroke, bool last)
{
    const Trail *meant = &stroke->trail;
    for (int i = 0; i < NUDGES * NUDGES; i++)
        audition->shots[i] = shot_off(stroke->shot, (i / NUDGES - NUDGES / 2) * SHOT_DEGREE,
                                      i % NUDGES - NUDGES / 2);
    rough_fly(&audition->rough, audition->shots, NUDGES * NUDGES, audition->guesses,
              audition->trails);
    double least = 2 * MOST_SPREAD;
    int best = -1;
    for (int i = 0; i < NUDGES * NUDGES; i++) {
        const Guess *guess = &audition->guesses[i];
        double off = vec_distance(guess->position, trail_point(meant, meant->count - 1)) +
                     distance_from(&audition->trails[i], 0, ROUGH_STEPS,
                                   trail_point(meant, meant->count / 2));
        if (off < least && guess->ending.perch != PERCH_NONE &&
            (guess->ending.perch == PERCH_SUNK) == last) {
            least = off;
            best = i;
        }
    }
    if (best < 0)
        return false;
    *stroke = (Stroke){audition->rough.from, audition->shots[best], audition->trails[best]};
    Flight flight;
    flight_simulate(&flight, audition->rough.hole, stroke->from, stroke->shot, NULL);
    audition->rough.from = flight_lie(&flight);
    return true;
}

static void shift_stroke(Stroke *stroke, Vec by)
{
    for (int i = 0; i < stroke->trail.count; i++) {
        stroke->trail.points[i].x += (float)by.x;
        stroke->trail.points[i].y += (float)by.y;
    }
}

static void widen(Vec box[2], Vec centre, double radius)
{
    box[0] = vec(fmin(box[0].x, centre.x - radius), fmin(box[0].y, centre.y - radius));
    box[1] = vec(fmax(box[1].x, centre.x + radius), fmax(box[1].y, centre.y + radius));
}

/* Moves it all towards the middle of the field. False if it would leave most of that empty. */
static bool frame(Line *line)
{
    Hole *hole = line->hole;
    Vec box[2] = {hole->tee, hole->tee};
    for (const Planet *at = hole->planets; at < hole->planets + hole->planet_count; at++)
        widen(box, at->centre, at->radius + at->orbit.distance);
    for (const Stroke *at = line->strokes; at < line->strokes + line->count; at++)
        for (int step = 0; step < at->trail.count; step++)
            widen(box, trail_point(&at->trail, step), 0);
    Vec by = sky_snap(vec_scale(
        vec_sub(vec(FIELD_WIDTH / 2, FIELD_HEIGHT / 2), vec_lerp(box[0], box[1], 0.5)), CENTRING));
    for (int i = 0; i < hole_disc_count(hole); i++) {
        Disc disc = hole_disc(hole, i);
        Vec *end = (Vec *)object_change(hole, disc.object) + disc.end;
        *end = vec_add(*end, by);
        if (!field_holds(*end))
            return false;
    }
    for (int i = 0; i < line->count; i++)
        shift_stroke(&line->strokes[i], by);
    return box[1].y - box[0].y >= LEAST_SPAN;
}

bool line_lay(Line *line, const Recipe *recipe)
{
    const Hole *hole = line->hole;
    Audition *audition = mem_resize(NULL, 1, sizeof *audition);
    int wait =
        search_wait(hole, lie_tee(hole), rng_int(&line->rng, 1, ROUTER_PHASES - 1), ROUTER_PHASES);
    audition->line = line;
    audition->kindness = recipe->place == PLACE_ACE || recipe->place == PLACE_TWIST ? -2 : 5;
    audition->rough = (Rough){hole, lie_tee(hole), wait, line->lanes, 0};
    line->count = 0;
    line->used = 0;
    bool laid = true;
    for (int i = 0; laid && i < recipe_shots(recipe); i++) {
        audition->leg = &recipe->legs[i];
        /* A late leg gets a second look, since so much work stands behind it. */
        laid =
            (audition_shots(audition) || (i > 1 && audition_shots(audition))) && lay_leg(audition);
    }
    laid = laid && frame(line);
    audition->rough.from = lie_tee(hole);
    for (int i = 0; laid && i < line->count; i++)
        laid = settle(audition, &line->strokes[i], i == line->count - 1);
    free(audition);
    for (int i = 0; laid && i < line->count; i++)
        laid = !recipe->legs[i].beacon || add_apex_beacon(line, &line->strokes[i].trail) || i > 0;
    return laid;
}
